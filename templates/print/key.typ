// The key, as cards or a table for marking or explained for pupils, and the strips of hints.
#import "cards.typ": *

#let margin = data.margin * 1mm
#let width = paper.width - 2 * margin
#let height = paper.height - 2 * margin - 7mm
#let owner(part) = (part.pupil, part.class, part.mark).filter(name => name != "").join("  ·  ", default: "")
#let puzzles-of(part) = part.blocks.filter(node => node.puzzle)

#set page(margin: (rest: margin, bottom: margin + 7mm), footer-descent: 3mm, footer: context {
  footer-box(shortened(data.footer, calc.floor(width / base-size * 1.3)) + h(1fr) + str(data.pages-before + here().page()))
})
#show heading.where(level: 1): set text(size: base-size * 1.65)
#show heading.where(level: 2): set text(size: base-size * 1.2)

#let masthead(title, word) = heading(level: 1, words(title) + [ ] + h(0.4em) + text(weight: "regular", fill: accent, word))

// It is kept on one page if it is short enough to be sure of fitting.
#let kept-whole(body, share, ..style) = context block(width: 100%, ..style, breakable: height-at(width, body) > height * share, body)

#let reason-of(node) = if node.solution.reason != "" { parbreak() + emph(words(node.follow_up)) + [ ] + words(node.solution.reason) }

#let written-answer(node, words) = {
  block(sticky: true, below: 0.8em, text(fill: faint, question(node + (marks: none))))
  let answer = node.solution.explanation
  pad(left: 1.6em, if answer == () { emph(words.no_answer) } else {
    block(sticky: true, below: 0.5em, strong(words.answer)) + blocks(answer, cell: 5mm * type-scale)
  })
}

// What holds for every sheet: model answers, and part marks.
#let notes() = if data.notes != () {
  set text(size: 0.9em)
  set par(spacing: 0.6em)
  for node in data.notes.filter(node => node.type == "exercise") {
    kept-whole(written-answer(node, data.words), 0.4, above: 4mm, inset: (top: 2mm), stroke: (top: hairline))
  }
  let scheme = data.notes.filter(node => node.type != "exercise")
  if scheme != () { kept-whole(blocks(scheme), 0.4, above: 4mm, inset: (top: 2mm), stroke: (top: hairline)) }
}

// A board is marked square by square, so it keeps its size. Other figures only go with their answer.
#let card-width(node) = {
  let figure = node.solution.figure
  let is-board = figure != none and node.written
  let wanted = if figure == none { 0mm } else { width-of(figure, if data.large { 6mm } else { 4.5mm }) }
  calc.min(calc.max(if node.follow_up == none { 36mm } else { 42mm } * type-scale, if is-board { wanted } else { calc.min(wanted, 44mm * type-scale) }), width)
}

#let compact-card(node, column) = {
  set text(size: 0.9em)
  set par(leading: 0.42em, spacing: 0.5em)
  card-head(node + (code: none))
  block(above: 0pt, code-of(node))
  let figure = node.solution.figure
  if figure != none { drawn(figure, fitted(figure, if data.several { 4.6mm * type-scale } else { 8mm }, column, calc.min(calc.max(height-of(figure, 3.8mm), 90mm), height * 0.6))) }
  words(node.solution.answer)
  reason-of(node)
}

// One sheet's cards, in rows of as many as fit.
#let compact-rows(nodes, width) = {
  let most = if not data.several and nodes.len() == 4 { 2 } else { 6 }
  let rows = ()
  for node in nodes {
    let is-room = rows != () and rows.last().len() < most and (rows.last() + (node,)).map(node => card-width(node) + 4mm).sum() - 4mm <= width
    if is-room { rows.last().push(node) } else { rows.push((node,)) }
  }
  let longest = calc.max(0, ..rows.map(row => row.len()))
  rows.map(row => {
    let spare = width - row.map(card-width).sum() - 4mm * (row.len() - 1)
    let columns = row.map(node => card-width(node) + if row.len() < longest { calc.min(spare / row.len(), 6mm) } else { spare / row.len() })
    let cards = row.zip(columns).map(((node, column)) => block(width: column, compact-card(node, column)))
    // A grid would lay each card out twice.
    block(breakable: false, above: 2.2mm, stack(dir: ltr, spacing: 4mm, ..cards))
  })
}

#let compact() = {
  if data.pages-before == 0 { masthead(data.title, data.words.key) }
  let parts = data.parts.filter(part => puzzles-of(part) != ())
  // Short sheets stand side by side.
  let needed = calc.max(1mm, ..parts.map(part => puzzles-of(part).map(node => card-width(node) + 4mm).sum()))
  let columns = if data.several { calc.max(1, calc.floor((width + 4mm) / needed)) } else { 1 }
  let column = (width - 4mm * (columns - 1)) / columns
  let sheet((part, rows)) = {
    if owner(part) != "" { block(width: 100%, sticky: true, below: 0pt, inset: (top: 1.5mm), stroke: (top: 1.2pt + ink), strong(words(owner(part)))) }
    rows.join()
  }
  for sheets in parts.map(part => (part: part, rows: compact-rows(puzzles-of(part), column + 0.01mm))).chunks(columns) {
    let body = if columns == 1 { sheet(sheets.first()) } else { grid(columns: (column,) * columns, column-gutter: 4mm, ..sheets.map(sheet)) }
    // Measuring costs as much as setting, and one row has nowhere to break.
    if sheets.all(sheet => sheet.rows.len() == 1) { block(width: 100%, above: 3.2mm, breakable: false, body) } else { kept-whole(body, 0.92, above: 3.2mm) }
  }
  notes()
}

// Ten rows of boards up to 12x12 go on an upright page of A4.
#let thumbnail-cell(figure) = bounded(21.5mm / figure.height * 40, 1.75mm, 3.4mm) * type-scale

#let answer-cell(node) = {
  let figure = node.solution.figure
  let answer = words(node.solution.answer)
  if figure == none { answer } else if node.solution.answer == "" { drawn(figure, thumbnail-cell(figure)) } else {
    grid(columns: 2, column-gutter: 1mm, align: horizon, drawn(figure, thumbnail-cell(figure)), strong(answer))
  }
  if node.code != none { block(above: 0.9mm, text(size: 1.15em, code-of(node))) }
}

// The least width of a question's column, and its share of what is to spare.
#let answer-column(nodes) = {
  let figures = nodes.map(node => node.solution.figure).filter(figure => figure != none)
  let beside = if nodes.any(node => node.solution.answer != "") { 4mm * type-scale } else { 0mm }
  if figures != () { return (least: calc.max(20mm, ..figures.map(figure => width-of(figure, thumbnail-cell(figure)))) + 3mm + beside, share: 4) }
  let letters = calc.max(..nodes.map(node => node.solution.answer.len()))
  (least: bounded(letters * 0.62mm + 3mm, 20mm, 42mm) * type-scale, share: calc.max(letters, 12))
}

#let key-table() = {
  if data.pages-before == 0 { masthead(data.title, data.words.key) }
  let sheets = data.parts.map(part => (part: part, nodes: puzzles-of(part)))
  let total = data.parts.first().blocks.map(node => node.marks).filter(marks => marks != none).sum(default: 0)
  let has-names = data.parts.any(part => part.pupil != "")
  let fixed = ((if has-names { 13mm } else { 18mm }), ..if has-names { (calc.min(34mm, width * 0.19),) }, 12.5mm, ..if total > 0 { (13mm,) }).map(length => length * type-scale)
  let room = width - fixed.sum()

  // Questions that do not fit across the page go on in another table.
  let groups = ()
  for at in range(sheets.first().nodes.len()) {
    let column = answer-column(sheets.map(sheet => sheet.nodes.at(at))) + (at: at)
    if groups != () and groups.last().map(other => other.least).sum() + column.least <= room { groups.last().push(column) } else { groups.push((column,)) }
  }

  set text(size: 0.8em)
  set par(leading: 0.35em)
  for (index, group) in groups.enumerate() {
    let is-scored = total > 0 and index + 1 == groups.len()
    let spare = room - group.map(column => column.least).sum() + if total > 0 and not is-scored { fixed.last() } else { 0mm }
    let widths = group.map(column => column.least + spare * column.share / group.map(column => column.share).sum())
    let head(node) = number-of(node) + h(0.4em) + line-of(node.title) + if node.marks != none { text(weight: "regular")[ (\/#node.marks)] }
    let row((part, nodes)) = (
      text(fill: faint, part.mark),
      ..if has-names { (strong(words(shortened(part.pupil, 60))),) },
      part.levels,
      ..group.map(column => answer-cell(nodes.at(column.at))),
      ..if is-scored { (align(right, text(fill: faint)[\/#total]),) },
    ).map(body => table.cell(breakable: false, body))

    let columns = (..fixed.slice(0, if has-names { 3 } else { 2 }), ..widths, ..if is-scored { (fixed.last(),) })
    let class-row(at) = {
      let class = sheets.at(at).part.class
      if class != "" and (at == 0 or sheets.at(at - 1).part.class != class) {
        (table.header(level: 2, table.cell(colspan: columns.len(), text(weight: "bold", size: 1.2em, fill: accent, words(class)))),)
      } else { () }
    }

    block(above: 3.5mm, table(
      columns: columns,
      align: left + horizon,
      inset: (x: 1.3mm, y: 1.15mm),
      stroke: (_, y) => (x: hairline, top: if y <= 1 { 0.7pt + ink } else { hairline }, bottom: 0.7pt + ink),
      fill: (_, y) => if calc.even(y) and y > 0 { tint },
      table.header(..(
        data.words.sheet, ..if has-names { (data.words.name,) }, data.words.level,
        ..group.map(column => head(sheets.first().nodes.at(column.at))), ..if is-scored { (data.words.total,) },
      ).map(strong)),
      ..sheets.enumerate().map(((at, sheet)) => class-row(at) + row(sheet)).flatten(),
    ))
  }

  set text(size: 1.25em)
  notes()
  let reasoned = sheets.filter(sheet => sheet.nodes.any(node => node.follow_up != none))
  if reasoned != () { heading(level: 2, data.words.reasons) }
  set text(size: 0.8em)
  set par(spacing: 0.5em)
  for (part, nodes) in reasoned {
    let reasons = nodes.filter(node => node.follow_up != none).map(node => number-of(node) + h(0.5em) + emph(words(node.follow_up)) + [ ] + words(node.solution.reason))
    kept-whole(strong(words(owner(part))) + parbreak() + reasons.join(parbreak()), 0.4, above: 3mm)
  }
}

#let explained(node, part) = {
  if not node.puzzle { return kept-whole(written-answer(node, part.words), 0.5, above: 6mm, inset: (top: 3mm), stroke: (top: hairline)) }

  let (answer, figure, explanation) = node.solution
  let is-aside(node) = node.type == "figures"
  let steps = {
    set text(size: 0.95em)
    blocks(explanation.filter(node => not is-aside(node)))
    block(sticky: figure == none and explanation.any(is-aside), above: 0.8em, strong(part.words.answer + [ ] + words(answer)))
    reason-of(node)
  }
  let cell = if figure != none { fitted(figure, (if small-paper { 6mm } else { 7mm }) * type-scale, width, height * 0.7) }
  let asked = block(sticky: true, below: 0.8em, card-head(node) + text(size: 0.9em, fill: faint, blocks(node.prompt)))
  let body = asked + if figure == none { steps } else if width - width-of(figure, cell) - gap >= 66mm * type-scale {
    grid(columns: (auto, 1fr), column-gutter: 5mm, drawn(figure, cell), steps)
  } else {
    align(center, drawn(figure, cell)) + steps
  }
  kept-whole(body + blocks(explanation.filter(is-aside), cell: 6.5mm), 0.5, above: 6mm, inset: (top: 3mm), stroke: (top: hairline))
}

// Every puzzle's first hint, then every second one. Each strip says whose it is, for it will be cut off.
#let hint-strips(part) = {
  set text(lang: part.lang)
  let nodes = puzzles-of(part)
  for rank in range(calc.max(0, ..nodes.map(node => node.hints.len()))) {
    for node in nodes.filter(node => rank < node.hints.len()) {
      let label = {
        set text(size: 0.85em)
        set par(leading: 0.4em)
        if owner(part) != "" { text(fill: faint, words(shortened(owner(part), 50))) + linebreak() }
        number-of(node) + h(0.4em) + strong(line-of(node.title)) + linebreak()
        [#part.words.hint #(rank + 1)/#node.hints.len()]
        if rank == 0 and node.code != none { linebreak() + code-of(node) }
      }
      block(breakable: false, width: 100%, spacing: 0pt, inset: (y: 2.6mm), stroke: (bottom: cut-line), {
        grid(columns: (calc.min(38mm * type-scale, width * 0.3), 1fr), column-gutter: 4mm, align: horizon, label, blocks(node.hints.at(rank)))
      })
    }
  }
}

#if data.layout == "compact" { compact() } else if data.layout == "table" { key-table() } else if data.layout == "hints" {
  if data.pages-before == 0 { masthead(data.title, data.words.hints) + block(above: 3mm, below: 0pt, width: 100%, stroke: (bottom: cut-line)) }
  data.parts.map(hint-strips).join()
} else {
  for (at, part) in data.parts.enumerate() {
    set text(lang: part.lang)
    if at > 0 or data.pages-before > 0 {
      // What was set before may have ended on either side of a leaf.
      pagebreak(weak: true, to: if not data.two-sided { none } else if calc.even(data.pages-before) { "odd" } else { "even" })
    }
    masthead(part.title, part.words.key)
    if owner(part) != "" { heading(level: 2, words(owner(part))) }
    for node in part.blocks { explained(node, part) }
  }
  if data.notes != () and data.several { pagebreak(weak: true) }
  notes()
}

#if data.record != none {
  pdf.attach("wythoff-set.json", relationship: "data", mime-type: "application/json", description: data.record)
}
