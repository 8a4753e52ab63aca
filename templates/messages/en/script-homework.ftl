### The words of the homework page. Scripts fill in the variables, so a message may have one selector, on a number.

## Finding a sheet

script-homework-number = Your sheet’s number
script-homework-number-where = It is at the top of your printed sheet, or your teacher can tell you.
script-homework-number-missing = Type your sheet’s number first.
script-homework-number-unknown = No sheet has the number { $number }. Check it with your teacher.
script-homework-open = Open
script-homework-choose = Choose your sheet
script-homework-choose-other = Or were you given one of these?
script-homework-carry-on = Carry on with { $label }
script-homework-change = Change sheet
script-homework-link-unknown = That link does not lead to a sheet here. Part of it may be missing, so ask for it again, or find your sheet below.
script-homework-link-foreign = That link is for other homework than this. Ask your teacher for the right one, or find your sheet below.
script-homework-link-newer = That link was made by a newer version of this page. You can still find your sheet below.

## Working

script-homework-marks = { $count ->
    [one] { $count } mark
   *[other] { $count } marks
}
script-homework-your-answer = Your answer
script-homework-room = { $count ->
    [0] The box is full.
    [one] There is room for one more character.
   *[other] There is room for { $count } more characters.
}
script-homework-kept = Your work is kept in this browser, so you can come back to it. Hand it in at the foot of the page.
script-homework-not-kept = This browser cannot keep your work. Hand it in and send your receipt before you close or reload this page.
script-homework-forget-question = Your name and your answers on this sheet are kept in this browser only. Forget them, ready for the next person? Send your receipt first.
script-homework-forgotten = Your work on that sheet has been forgotten.

## Handing in

script-homework-hand-in-title = Hand in your work
script-homework-all-answered = You have answered every question.
script-homework-empty = { $count ->
    [one] This question is still empty:
   *[other] These questions are still empty:
}
script-homework-begun = { $count ->
    [one] This question has an empty part:
   *[other] These questions have an empty part:
}
script-homework-pencilled = { $count ->
    [one] This question has only pencil marks, which do not count. Choose “Answer”, and mark it again:
   *[other] These questions have only pencil marks, which do not count. Choose “Answer”, and mark them again:
}
script-homework-go-to = Go to question { $number }
script-homework-name = Your full name
script-homework-name-missing = Type your name first, so that your teacher knows whose work this is.
script-homework-hand-in = Hand in
script-homework-not-sent = Nothing has been sent yet.
script-homework-send = This receipt holds your answers. Send it to your teacher: paste all of it into a message, or attach it as a file.
script-homework-withdrawn = You have changed something since your last receipt. Hand in again, and send the new one.
script-homework-receipt = Your receipt
script-homework-copy = Copy
script-homework-copied = The receipt is copied. Now paste it into a message to your teacher.
script-homework-copy-by-hand = The receipt is selected, ready for you to copy.
script-homework-save = Save as a file
script-homework-saved = Look for { $file } in your downloads, and send it to your teacher. If it is not there, use Copy.
# The start of a saved receipt's file name.
script-homework-file = homework

## On a learning platform

script-homework-kept-by-platform = Your work is saved as you go. Hand it in at the foot of the page.
script-homework-only-shown = The platform has opened this only for you to look at, and may not save any changes.
script-homework-platform-refused = The platform did not answer, so it will not get your work. Open the homework again from your course, or work here and send your teacher the receipt.
script-homework-save-failed = The platform could not save your latest work, so for now it is in this browser only. Check your connection.
script-homework-save-failed-not-kept = Neither the platform nor this browser could save your latest work. Check your connection, and keep this page open.
script-homework-too-long = The platform has no room for your longest answers, so they are kept in this browser only. Hand in from here.
script-homework-too-long-not-kept = The platform has no room for your longest answers, and this browser cannot keep them. Hand in before you leave this page.
script-homework-elsewhere = The platform had no room for your longest answers. They are only in the browser where you wrote them.
script-homework-final-question = You can hand in only once, and then your answers cannot be changed. Hand in now?
script-homework-final-yes = Yes, hand in
script-homework-final-no = Not yet
script-homework-handed-in = Your work is handed in.
script-homework-receipt-delivered = The platform has your answers. You need not send this receipt, unless your teacher asks for it.
script-homework-receipt-elsewhere = Your receipt is in the browser where you handed in.
script-homework-receipt-undelivered = There is one more step, since the platform could not take all your answers.
script-homework-hand-in-failed = Your work did not reach the platform.
script-homework-retry-or-send = Check your connection and try again, or send this receipt to your teacher.
script-homework-retry = Try again
script-homework-changed = You have changed an answer since you handed in. Hand in again for it to count.
