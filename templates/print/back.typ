// The back of a book: hints, solutions, notes for the teacher, and the index.
#import "cards.typ": *

#let entry-head(entry) = {
  anchor(entry.anchor)
  if entry.number != "" { text(weight: "bold", fill: accent, entry.number) + h(0.5em) }
  if entry.title != () { strong(line-of(entry.title) + []) + [ ] }
  if entry.exercise != none { text(size: 0.85em, fill: faint, box(page-link(data.words.page, entry.exercise))) }
}

// Its words run on from its number.
#let run-in(entry, exercise) = {
  let (first, ..rest) = if entry.explanation == () { (none,) } else { entry.explanation }
  let answer = if entry.answer != "" { h(0.5em) + words(entry.answer) }
  if first != none and first.type == "paragraph" {
    par(entry-head(entry) + answer + h(0.5em) + line-of(first.content)) + blocks(rest, exercise: exercise, cell: 4.2mm)
  } else {
    block(sticky: first != none, entry-head(entry) + answer) + blocks(entry.explanation, exercise: exercise, cell: 4.2mm)
  }
}

#let picture-cell(figure, width) = fitted(figure, if figure.width > 500 { 3.3mm } else { 4mm }, width, 70mm)

// Words need this much width beside a board, or they run to three in a line.
#let least-text = 42mm

// The picture leads, and the words follow it.
#let flowing-entry(entry, exercise, width) = block(above: 0.9em, width: 100%, breakable: entry.figure == none, {
  if entry.figure == none { return run-in(entry, exercise) }
  let cell = picture-cell(entry.figure, width)
  if width - width-of(entry.figure, cell) >= least-text {
    grid(columns: (auto, 1fr), column-gutter: 2.5mm, drawn(entry.figure, cell), run-in(entry, exercise))
  } else {
    block(below: 0.5em, drawn(entry.figure, cell)) + run-in(entry, exercise)
  }
})

// Boards in a grid, each with its steps beside it. Two share a row if their words are few.
#let answer-grid(entries, exercise, width, gutter) = context {
  let half = (width - gutter) / 2
  let is-short(entry) = {
    if entry.figure == none { return false }
    let cell = picture-cell(entry.figure, half)
    let beside = half - width-of(entry.figure, cell)
    beside >= least-text and height-at(beside - 2.5mm, run-in(entry, exercise)) <= height-of(entry.figure, cell) + 6mm
  }

  let shorts = entries.map(is-short)
  let at = 0
  while at < entries.len() {
    let count = if shorts.at(at) and shorts.at(at + 1, default: false) { 2 } else { 1 }
    let cells = entries.slice(at, count: count).map(entry => flowing-entry(entry, exercise, if count == 2 { half } else { width }))
    block(above: 0.9em, breakable: entries.at(at).figure == none, grid(columns: (1fr,) * count, column-gutter: gutter, ..cells))
    at += count
  }
}

#let back-chapters(role, exercise, width) = {
  let gutter = if small-paper { 5mm } else { 7mm }
  set text(size: 0.84em)
  set par(justify: false, leading: 0.42em, spacing: 0.6em)
  set enum(spacing: 0.45em)
  set list(spacing: 0.45em)
  show heading.where(level: 2): set text(size: base-size * 1.05)
  show heading.where(level: 2): set block(above: 1.2em, below: 0.6em)

  let title(chapter) = heading(level: 2, chapter.mark + h(0.6em) + words(titled(chapter.title)))
  let flowing(chapter, width) = title(chapter) + chapter.entries.map(entry => flowing-entry(entry, exercise, width)).join()
  if role == "solutions" {
    for chapter in data.solutions { title(chapter) + answer-grid(chapter.entries, exercise, width, gutter) }
  } else if data.covers.trim == "bare" {
    // Columns would take the rest of their page, which the solutions need.
    for chapter in data.at(role) { flowing(chapter, width) }
  } else {
    columns(2, gutter: gutter, for chapter in data.at(role) { flowing(chapter, (width - gutter) / 2) })
  }
}

#let index() = {
  set text(size: 0.9em)
  set par(justify: false, hanging-indent: 1em, spacing: 0.5em, leading: 0.45em)
  columns(if small-paper { 2 } else { 3 }, gutter: 6mm, for (at, entry) in data.index.enumerate() {
    if at == 0 or data.index.at(at - 1).initial != entry.initial {
      block(above: 1.1em, below: 0.55em, sticky: true, text(weight: "bold", fill: accent, entry.initial))
    }
    let pages = entry.places.map(((name, main)) => link(label(name), if main { strong(page-of(name)) } else { page-of(name) }))
    par(words(entry.term) + h(0.6em) + pages.join([, ]))
  })
}
