// A puzzle on paper: its heading, question, figure and lines to write on, which always stay together.
#import "parts.typ": *

#let gap = 7mm
#let type-scale = base-size / 10.5pt
// Beside a figure, text needs at least this width.
#let least-beside = if data.large { 66mm } else if small-paper and data.layout == "book" { 32mm } else { 50mm }
#let line-pitch = if data.large { 11mm } else { 8mm }

#let code-of(node) = if node.code != none { text(font: "DejaVu Sans Mono", size: 0.68em, fill: faint, hyphenate: false, node.code) }
#let number-of(node) = if node.number != none { text(weight: "bold", size: 1.15em, fill: accent, node.number) }

#let score-box(marks, height: 1.55em) = box(
  stroke: 0.7pt + ink, radius: 0.6mm, height: height, inset: (left: 1.7em, right: 0.3em),
  align(horizon, text(size: 0.85em)[\/#marks]),
)

// Under a shared instruction, which has the title, there is only the number.
#let card-head(node, scored: false) = block(below: 0.55em, sticky: true, width: 100%, {
  set par(justify: false)
  let head = {
    anchor(node.anchor)
    if node.number != none { number-of(node) + h(0.55em) }
    if node.instruction == none or node.titled { strong(line-of(node.title) + []) }
    h(0.4em) + [ ] + h(1fr)
    if node.code != none { if node.code.len() < 22 { box(code-of(node)) } else { code-of(node) } }
  }
  if scored and node.marks != none { grid(columns: (1fr, auto), column-gutter: 1.5mm, align: horizon, head, score-box(node.marks)) } else { head }
})

#let dotted = (paint: faint, thickness: 0.6pt, dash: "dotted")
#let rule-to-write-on = box(width: 1fr, height: 0pt, stroke: (bottom: dotted))

#let answer-lines(node) = {
  for label in node.lines {
    block(above: 1.35em, width: 100%, text(size: 0.92em, label) + h(0.5em) + rule-to-write-on)
  }
  if node.follow_up != none { block(above: 1em, below: 0pt, text(size: 0.95em, words(node.follow_up))) }
  for _ in range(node.ruled_lines) { block(spacing: 0pt, width: 100%, height: line-pitch, stroke: (bottom: dotted)) }
}

#let prompt-of(node) = {
  set text(size: 0.95em)
  set par(justify: false, leading: 0.45em)
  blocks(node.prompt, cell: 7mm * type-scale)
}

// A written question has no title, so its words start beside its number.
#let is-written-question(node) = not node.puzzle and node.title == ()
#let question(node) = if is-written-question(node) {
  let score = if node.marks != none { h(3mm) + score-box(node.marks) }
  grid(columns: (1.6em, 1fr, auto), number-of(node), pad(top: 0.12em, prompt-of(node)), score)
} else {
  card-head(node, scored: true) + prompt-of(node)
}

// Left where a puzzle would be clipped or too small. The program looks for it, and says what would fit.
#let does-not-fit = [#metadata(none) <does-not-fit>]

#let height-at(width, body) = measure(block(width: width, body)).height
#let is-legible(node, cell) = cell >= data.least-cell * if node.written { 1mm } else { 0.6mm }
#let gutter-of(columns) = if columns > 2 { 4.5mm } else { gap }
#let column-width(columns, width) = (width - gutter-of(columns) * (columns - 1)) / columns

// A row is its height, its content and whether it is still legible. Each needs a context, to measure its text.
#let shared-row(nodes, columns, cell, width, room, foot) = {
  let column = column-width(columns, width)
  let questions = nodes.map(question)
  let asked = calc.max(..questions.map(body => height-at(column, body))) + 2.2mm
  let endings = nodes.map(node => block(height: 0pt, spacing: 0pt) + answer-lines(node) + foot(node))
  let ending = calc.max(..endings.map(body => height-at(column, body)))

  let spare = calc.max(10mm, room - asked - ending)
  let cells = nodes.map(node => if node.figure == none { cell } else { fitted(node.figure, cell, column, spare) })
  let figure = calc.max(..nodes.zip(cells).map(((node, cell)) => if node.figure == none { 14mm } else { height-of(node.figure, cell) }))

  let cards = nodes.zip(cells, questions, endings).map(((node, cell, question, ending)) => {
    block(height: asked, width: column, spacing: 0pt, question)
    block(height: figure, width: column, spacing: 0pt, if node.figure != none { align(center, drawn(node.figure, cell)) })
    block(width: column, spacing: 0pt, ending)
  })
  (
    height: asked + figure + ending,
    body: block(breakable: false, spacing: 0pt, grid(columns: (column,) * columns, column-gutter: gutter-of(columns), ..cards)),
    legible: nodes.zip(cells).all(((node, cell)) => is-legible(node, cell)),
  )
}

// One puzzle across the page, as large as `room` allows.
#let single-row(node, cell, width, room, foot) = {
  let ending = answer-lines(node) + foot(node)
  let (height, body) = if node.figure == none {
    let body = question(node) + (if node.puzzle { block(height: 14mm) }) + ending
    (height-at(width, body), body)
  } else {
    cell = fitted(node.figure, if node.written { cell } else { cell * 0.85 }, width, room)
    let beside = width - width-of(node.figure, cell) - gap
    if beside >= least-beside {
      let words = question(node) + ending
      let height = calc.max(height-at(beside, words), height-of(node.figure, cell))
      (height, grid(columns: (beside, auto), column-gutter: gap, words, drawn(node.figure, cell)))
    } else {
      return shared-row((node,), 1, cell, width, room, foot)
    }
  }
  (height: height, body: block(breakable: false, spacing: 0pt, width: width, body), legible: is-legible(node, cell))
}

// The narrowest column that suits a puzzle. A figure that is only read can be smaller, and long text needs width.
#let narrowest(node, cell) = {
  if is-written-question(node) { return 1000mm }
  let for-words = if node.instruction != none and node.letters < 90 { 38mm } else if node.letters < 160 { 56mm } else { 74mm }
  let for-figure = if node.figure == none { 56mm } else { width-of(node.figure, if node.written { cell } else { cell * 0.62 }) }
  calc.max(for-words * type-scale, for-figure)
}

// Puzzles in rows of as many as fit side by side, up to `most`. A last, short row keeps the columns above it.
#let in-rows(nodes, cell, width, most) = {
  let needs = nodes.map(node => narrowest(node, cell))
  let rows = ()
  let start = 0
  while start < nodes.len() {
    let above = if rows == () { 1 } else { rows.last().columns }
    // A shared instruction stands over a whole row, so the puzzles before it keep out of that row.
    let last = start + 1
    while last < nodes.len() and not (nodes.at(last - 1).instruction == none and nodes.at(last).instruction != none) { last += 1 }
    let fits(columns) = {
      let end = calc.min(start + columns, last)
      let is-full = end - start == columns or (columns == above and above > 2)
      is-full and calc.max(..needs.slice(start, end)) <= column-width(columns, width) + 0.01mm
    }
    let columns = range(most, 1, step: -1).find(fits)
    if columns == none { columns = 1 }
    rows.push((nodes: nodes.slice(start, calc.min(start + columns, last)), columns: columns))
    start += rows.last().nodes.len()
  }
  rows
}

#let laid-row(row, cell, width, room, foot) = if row.columns == 1 {
  single-row(row.nodes.first(), cell, width, room, foot)
} else {
  shared-row(row.nodes, row.columns, cell, width, room, foot)
}

// A note's first figure, and its other blocks.
#let split-note(node) = {
  let pictures = node.blocks.filter(block => block.type == "figures")
  (if pictures != () { pictures.first().figures.first().drawing }, node.blocks.filter(block => block.type != "figures"))
}

// The rules, beside their diagram. A teacher's own may hold any blocks.
#let rules(node) = {
  let has-diagram = node.blocks.len() > 1 and node.blocks.first().type == "figures" and node.blocks.first().figures.first().type == "still"
  let diagrams = if has-diagram { node.blocks.first().figures.map(figure => drawn(figure.drawing, if data.large { 6.5mm } else { 4.6mm })) }
  let (first, ..rest) = node.blocks.slice(int(has-diagram))
  let body = {
    set text(size: 0.9em)
    set par(leading: 0.42em, spacing: 0.55em, justify: false)
    let opening = if first.type == "paragraph" { h(0.6em) + line-of(first.content) + parbreak() } else { parbreak() + blocks((first,)) }
    strong(line-of(node.title)) + opening + blocks(rest)
  }
  block(width: 100%, spacing: 0pt, inset: (x: 2.5mm, y: 1.8mm), radius: 1.5mm, stroke: hairline, if diagrams == none { body } else {
    grid(columns: (auto, 1fr), column-gutter: 3.5mm, align: horizon, stack(spacing: 2mm, ..diagrams), body)
  })
}

// A worked example, beside its figure.
#let example(node, width) = {
  let (figure, (first, ..rest)) = split-note(node)
  let body = {
    set text(size: 0.88em)
    set par(leading: 0.42em, spacing: 0.5em, justify: false)
    set enum(spacing: 0.45em)
    strong(line-of(node.title)) + h(0.6em) + line-of(first.content) + parbreak() + blocks(rest)
  }
  block(width: 100%, spacing: 0pt, inset: 2.5mm, radius: 1.5mm, fill: tint, breakable: false, if figure == none { body } else {
    let cell = fitted(figure, 6mm * type-scale, width * 0.36, 48mm * type-scale)
    grid(columns: (auto, 1fr), column-gutter: 3.5mm, drawn(figure, cell), body)
  })
}
