// Work that has been marked: the pupils' slips, to be cut apart, and the teacher's report.
#import "cards.typ": *

#let margin = data.margin * 1mm
#let width = paper.width - 2 * margin
#let height = paper.height - 2 * margin - 7mm

#set page(margin: (rest: margin, bottom: margin + 7mm), footer-descent: 3mm, footer: context {
  footer-box(h(1fr) + str(data.pages-before + here().page()))
})
#show heading.where(level: 1): set text(size: base-size * 1.65)
#show heading.where(level: 2): set text(size: base-size * 1.2)

#let card-gap = 4mm
#let cell = 4.6mm * type-scale
// A card with more words than this has a row to itself, which may go on over the page.
#let most-letters = 260

#let is-wordy(node) = node.letters > most-letters or not node.puzzle
#let card-width(node) = if is-wordy(node) { width } else {
  let wanted = if node.figure == none { 0mm } else { width-of(node.figure, cell) }
  calc.min(width, calc.max(40mm * type-scale, if node.written { wanted } else { calc.min(wanted, 62mm * type-scale) }))
}

#let card(node, column) = {
  set text(size: 0.9em)
  set par(leading: 0.42em, spacing: 0.5em)
  block(sticky: true, below: 0.6em, number-of(node) + h(0.5em) + strong(line-of(node.title)) + linebreak() + text(fill: accent, node.verdict))
  if node.figure != none { drawn(node.figure, fitted(node.figure, cell, column, height * 0.6)) }
  blocks(node.prompt)
}

#let card-rows(nodes) = {
  let rows = ()
  for node in nodes {
    let is-room = rows != () and (rows.last() + (node,)).map(node => card-width(node) + card-gap).sum() - card-gap <= width
    if is-room { rows.last().push(node) } else { rows.push((node,)) }
  }
  for row in rows {
    let spare = (width - row.map(card-width).sum() - card-gap * (row.len() - 1)) / row.len()
    let columns = row.map(node => card-width(node) + calc.min(spare, 30mm))
    block(breakable: row.any(is-wordy), above: 3mm, grid(columns: columns, column-gutter: card-gap, ..row.zip(columns).map(((node, column)) => card(node, column))))
  }
}

// A slip that no page could hold has pages to itself, each with its name and with nothing to cut.
#let slip(part) = context {
  set text(lang: part.lang)
  let owner = strong(text(size: 1.15em, words(part.pupil))) + h(0.8em) + text(fill: faint, words((part.class, part.title).filter(name => name != "").join("  ·  ", default: "")))
  let head = grid(columns: (1fr, auto), column-gutter: 5mm, owner, strong(text(size: 1.15em, fill: accent, part.mark)))
  let body = {
    card-rows(part.blocks)
    if part.description != "" { block(above: 2.5mm, text(size: 0.8em, fill: faint, part.description)) }
  }

  if height-at(width, head + body) > height - 12mm {
    colbreak(weak: true) + grid(columns: 100%, row-gutter: 3mm, grid.header(head), body) + colbreak(weak: true)
  } else {
    block(width: 100%, spacing: 0pt, inset: (y: 4mm), stroke: (bottom: cut-line), breakable: false, head + body)
  }
}

#if data.layout == "feedback" {
  data.parts.map(slip).join()
} else {
  let part = data.parts.first()
  heading(level: 1, words(part.title))
  blocks(part.blocks, cell: 7mm * type-scale)
}
