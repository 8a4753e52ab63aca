// Pupils' sheets. Pages are planned by measuring before any is set, so that nothing is clipped and every sheet can
// be given the same number of pages. They are laid out only once, so nothing here may use a counter or a query.
#import "cards.typ": *

#let margin = data.margin * 1mm
#let width = paper.width - 2 * margin
#let foot-room = if data.large { 7mm } else { 5mm }
#let height = paper.height - 2 * margin - foot-room
#let row-gap = 4.5mm

// Squares are the first of these sizes unless a later one saves a page, or the board would not fit.
#let cells = if data.large { (13mm, 12mm, 11mm, 10mm) } else { (10mm, 9.5mm, 9mm, 8.5mm) }
// These are only worth it where they let another column in.
#let small-cells = if data.large { () } else { (8mm, 7.6mm, 7.1mm) }
#let most-columns = 8

// A long class name breaks, rather than squeezing the title.
#let mark-of(part) = if part.class == "" { part.mark } else if part.class.len() <= 12 { strong(part.class) + "  ·  " + part.mark } else {
  block(width: width * 0.34, align(right, strong(words(part.class)) + linebreak() + part.mark))
}

#let heading-lines(part, total) = {
  let mark = text(fill: faint, mark-of(part))
  block(below: 2.6mm, grid(
    columns: (1fr, auto),
    column-gutter: 6mm,
    align: bottom,
    heading(level: 1, words(part.title)),
    if total == 0 { mark } else { grid(columns: 3, column-gutter: (4mm, 2mm), align: horizon, mark, part.words.total, score-box(total, height: 1.9em)) },
  ))
  let name = if part.pupil == "" { rule-to-write-on } else { text(size: 1.15em, weight: "bold", words(part.pupil)) }
  block(above: 4mm, below: 3mm, grid(
    columns: (auto, 1fr, auto, calc.min(32mm, width * 0.2)),
    column-gutter: 2.5mm,
    align: bottom,
    part.words.name, name, h(3mm) + part.words.date, rule-to-write-on,
  ))
  if part.description != "" { block(below: 3mm, words(part.description)) }
}

// A long link needs more modules, which must stay large enough for a phone.
#let qr-code(link-to) = {
  let side = bounded(link-to.code.width * 0.5mm, 18mm, 25mm)
  grid(align: center, row-gutter: 1.8mm,
    drawn(link-to.code, side / link-to.code.width * 40),
    block(width: side + 2mm, link(link-to.address, text(size: 0.68em, fill: faint, link-to.caption))),
  )
}

#let secret-boxes(secret) = {
  let side = if data.large { 9mm } else { 7mm }
  let boxes = range(secret.letters).map(_ => box(width: side, height: side, stroke: 0.7pt + ink, radius: 0.6mm)).join(h(1mm, weak: true) + sym.zws)
  let told = text(size: 0.9em, par(leading: 0.42em, strong(secret.title) + h(0.6em) + words(secret.instruction)))
  block(width: 100%, spacing: 0pt, inset: (x: 2.5mm, y: 1.8mm), radius: 1.5mm, fill: tint, if secret.letters * (side + 1mm) < width * 0.42 {
    grid(columns: (1fr, auto), column-gutter: 4mm, align: horizon, told, boxes)
  } else {
    told + block(above: 2mm, boxes)
  })
}

#let masthead(part, total) = if part.link == none { heading-lines(part, total) } else {
  block(below: 2.5mm, grid(columns: (1fr, auto), column-gutter: 5mm, heading-lines(part, total), qr-code(part.link)))
}

// Such as "1–4, 7".
#let numbers-of(nodes) = {
  let runs = ()
  for number in nodes.map(node => int(node.number)) {
    if runs != () and runs.last().last() == number - 1 { runs.last().push(number) } else { runs.push((number,)) }
  }
  runs.map(run => if run.len() == 1 { str(run.first()) } else { str(run.first()) + "–" + str(run.last()) }).join(", ")
}

// Each shared instruction, set and measured. It stands above the first row of each page that needs it.
#let instructions-of(puzzles) = {
  let found = (:)
  for node in puzzles {
    if node.instruction == none or node.instruction in found { continue }
    let alike = puzzles.filter(other => other.instruction == node.instruction)
    let body = block(width: width, spacing: 0pt, inset: (bottom: 2.4mm), {
      set par(leading: 0.45em)
      text(weight: "bold", fill: accent, numbers-of(alike)) + h(0.55em)
      if not node.titled { strong(line-of(node.title)) + h(0.6em) }
      text(size: 0.95em, words(node.instruction))
    })
    found.insert(node.instruction, (body: body, height: measure(body).height))
  }
  found
}

// Each page as its rows and the room that is left, or `none` if a row does not fit.
#let paginate(rows, cell, first-room, instructions) = {
  let pages = ((rows: (), room: first-room, told: ()),)
  for row in rows {
    let wanted = row.nodes.map(node => node.instruction).filter(words => words != none).dedup()
    // A row that mixes two instructions has both, or its first puzzles would seem to be under the second.
    let lead(told) = if wanted.all(words => words in told) { () } else { wanted.map(words => instructions.at(words)) }
    let lead-height(told) = lead(told).map(instruction => instruction.height).sum(default: 0mm) + row-gap

    let laid = laid-row(row, cell, width, height - lead-height(()), _ => none)
    if not laid.legible or laid.height > height - lead-height(()) + 0.01mm { return none }

    // A first page with no puzzle is worse than a smaller board.
    let room = pages.last().room - lead-height(pages.last().told)
    if laid.height > room and pages.last().rows == () and room > 40mm {
      let smaller = laid-row(row, cell, width, room, _ => none)
      if smaller.legible and smaller.height <= room + 0.01mm { laid = smaller }
    }
    if laid.height > room + 0.01mm { pages.push((rows: (), room: height, told: ())) }

    let told = pages.last().told
    pages.last().rows.push(lead(told).map(instruction => instruction.body).join() + laid.body)
    pages.last().room -= laid.height + lead-height(told)
    pages.last().told += wanted
  }
  pages
}

#let plan(part) = {
  let puzzles = part.blocks.filter(node => node.type == "exercise")
  let notes = part.blocks.filter(node => node.type == "note").map(node => if node.kind == "tip" { example(node, width) } else { rules(node) })
  if part.secret != none { notes.push(secret-boxes(part.secret)) }
  let total = puzzles.map(node => node.marks).filter(marks => marks != none).sum(default: 0)
  let opening = block(width: width, spacing: 0pt, masthead(part, total) + notes.join(v(2.5mm)))
  let room = height - height-at(width, opening)
  if room < 0mm { return none }

  // A board on its own takes the page.
  if puzzles.len() == 1 and puzzles.first().written {
    let laid = shared-row(puzzles, 1, 18mm, width, room - row-gap, _ => none)
    if laid.legible and laid.height <= room - row-gap + 0.01mm and height-of(puzzles.first().figure, cells.first()) <= laid.height {
      return (opening: opening, pages: ((rows: (laid.body,), room: room - row-gap - laid.height),))
    }
  }

  // Four puzzles look best two by two. Otherwise there are as many columns as fit.
  let caps = if puzzles.len() == 4 { (2, most-columns) } else { (most-columns,) }
  let instructions = instructions-of(puzzles)
  let best = none
  let tried = ()
  for cell in cells + small-cells {
    for most in caps {
      let rows = in-rows(puzzles, cell, width, most)
      let shape = rows.map(row => row.columns)
      let is-wider = calc.max(1, ..shape) > calc.max(if small-paper { 1 } else { 2 }, ..tried.map(((_, shape)) => calc.max(1, ..shape)))
      if (cell, shape) in tried or (cell in small-cells and not is-wider) { continue }
      if cell in cells { tried.push((cell, shape)) }

      let pages = paginate(rows, cell, room, instructions)
      if pages != none and (best == none or pages.len() < best.len()) { best = pages }
      if best != none and best.len() == 1 { return (opening: opening, pages: best) }
    }
  }
  if best != none { (opening: opening, pages: best) }
}

#let working-space(part, room) = block(height: room, width: 100%, spacing: 0pt, inset: (top: 6mm), {
  text(size: 0.85em, fill: faint, part.words.working)
  for at in range(1, calc.floor((room - 9mm) / 8.5mm) + 1) {
    place(top, dy: 2.5mm + at * 8.5mm, line(length: 100%, stroke: (paint: hairline.paint, thickness: 0.5pt, dash: "dotted")))
  }
})

// One page of a sheet, within its margins.
#let sheet-page(part, plan, number, count) = block(width: width, height: height + foot-room, spacing: 0pt, breakable: false, {
  set text(lang: part.lang)
  let (rows, room) = plan.pages.at(number, default: (rows: (), room: height))
  // A little spare room is shared out between the rows. More than that is for working.
  let extra = calc.min(room / (rows.len() + 1), 7mm)
  let rest = room - extra * rows.len()

  if number == 0 { plan.opening }
  for row in rows { v(row-gap + extra) + row }
  if rest > 26mm { working-space(part, rest - 1mm) }

  let most = calc.floor(width / base-size * 0.9)
  let names = (part.title, part.pupil, part.class, part.mark).filter(name => name != "").map(name => shortened(name, most))
  place(bottom, pdf.artifact(footer-box(names.join("  ·  ") + h(1fr) + [#(number + 1) / #count])))
})

// Two sheets share each page, and keep to their own half of every leaf, so that a pile can be cut at once. That holds
// for a printer that flips on the long edge, as most do.
#let two-up(sheets, count) = {
  let stacked = paper.width > paper.height
  let size = if stacked { (width: paper.width, height: 2 * paper.height) } else { (width: 2 * paper.width, height: paper.height) }
  for pair in sheets.chunks(2) {
    for number in range(count) {
      page(..size, margin: 0pt, {
        for (half, (part, plan)) in pair.enumerate() {
          let (dx, dy) = if stacked { (0mm, half * paper.height) } else { (half * paper.width, 0mm) }
          place(dx: dx + margin, dy: dy + margin, sheet-page(part, plan, number, count))
        }
        let (start, end) = if stacked { ((margin, 50%), (100% - margin, 50%)) } else { ((50%, margin), (50%, 100% - margin)) }
        place(pdf.artifact(line(start: start, end: end, stroke: cut-line)))
      })
    }
  }
}

#set page(margin: margin)
#show heading: set text(size: base-size * 1.65)
#show heading: set block(spacing: 0pt)

#context {
  let plans = data.parts.map(plan)
  if none in plans { return does-not-fit }
  let count = calc.max(data.least-pages, ..plans.map(plan => plan.pages.len()))
  if data.two-sided and calc.odd(count) { count += 1 }

  if data.two-up { return two-up(data.parts.zip(plans), count) }
  for (part, plan) in data.parts.zip(plans) {
    for number in range(count) { page(sheet-page(part, plan, number, count)) }
  }
}
