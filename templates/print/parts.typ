// The blocks and inlines of a document.
#import "style.typ": *
#import "maths.typ": formula

// A drawing's units are fortieths of a board's square.
#let width-of(drawing, cell) = drawing.width / 40 * cell
#let height-of(drawing, cell) = drawing.height / 40 * cell
#let drawn(drawing, cell) = {
  let size = (width: width-of(drawing, cell), height: height-of(drawing, cell))
  // What is placed in a block stays on its first page, however little of the block fits there.
  block(..size, breakable: false, {
    place(image(bytes(drawing.svg), format: "svg", alt: drawing.alt, ..size))
    if drawing.axes != none { place(pdf.artifact(image(bytes(drawing.axes), format: "svg", ..size))) }
  })
}
// The largest cell, up to the one wanted, at which a drawing fits.
#let fitted(drawing, cell, width, height) = calc.min(cell, width / drawing.width * 40, height / drawing.height * 40)
#let bounded(length, least, most) = calc.min(calc.max(length, least), most)
#let tallest = paper.height * 0.72
// A taller one would leave the page before it half empty.
#let tallest-figure = if data.layout == "book" { paper.height * 0.38 } else { tallest }

#let anchor(name) = if name != none [#metadata(none)#label(name)]
#let small-label(body, fill: faint) = text(size: 0.85em, weight: "bold", fill: fill, tracking: 0.02em, body)

// A word too long for any line may break at its hyphens, or anywhere if that is not enough.
#let in-pieces(word) = {
  if word.clusters().len() <= 24 { return [#word] }
  let parts = word.matches(regex("[^-]+-?|-")).map(found => found.text.clusters())
  parts.map(part => part.chunks(if part.len() > 16 { 4 } else { 16 }).map(piece => box(piece.join()))).flatten().join()
}

// A square's name is never split between lines.
#let square-name = regex("\([0-9]+, [0-9]+\)")
#let words(text) = {
  if text.len() > 24 and text.split(" ").any(word => word.len() > 24) {
    return text.split(" ").map(in-pieces).join(" ")
  }
  let start = 0
  for found in if "(" in text { text.matches(square-name) } else { () } {
    text.slice(start, found.start)
    box(found.text)
    start = found.end
  }
  [#text.slice(start)]
}

#let picture(node) = {
  let sized = layout(room => {
    let natural = measure(image(node.file, alt: node.alt))
    let wanted = if node.points != none { node.points * 1pt } else if node.percent != none { room.width * node.percent / 100 } else { natural.width }
    // On a sheet, an image leaves room for the puzzles unless it is given a width.
    let is-modest = data.layout != "book" and node.points == none and node.percent == none
    let widest = (if is-modest { paper.height * if data.layout == "sheets" { 0.22 } else { 0.12 } } else { tallest }) * (calc.max(natural.width, 1pt) / calc.max(natural.height, 1pt))
    image(node.file, alt: node.alt, width: calc.min(wanted, room.width, widest))
  })
  if not node.inline { sized } else if data.layout == "book" { box(sized) } else {
    // A picture that is typed straight after a question goes under it.
    context if node.points == none and measure(image(node.file, alt: node.alt)).height > 40pt { block(sized) } else { box(sized) }
  }
}

#let styles = (
  plain: body => body,
  emphasis: emph,
  strong: strong,
  struck: strike,
  underlined: underline,
  marked: highlight.with(fill: if data.grey { luma(220) } else { rgb("#fbe3a1") }),
  lowered: sub,
  raised: super,
)

#let page-of(name) = context str(counter(page).at(label(name)).first())

#let inlines(nodes, blocks) = for node in nodes {
  if type(node) == str { words(node)
  } else if node.type == "code" { raw(node.text)
  } else if node.type == "formula" { formula(node, false)
  } else if node.type == "styled" { styles.at(node.style)(inlines(node.content, blocks) + [])
  } else if node.type == "link" {
    let page = if node.inside { text(size: 0.85em, fill: faint)[ (#data.words.page~#page-of(node.to))] }
    link(if node.inside { label(node.to) } else { node.to }, text(fill: accent, inlines(node.content, blocks) + []) + page)
  } else if node.type == "image" { picture(node)
  } else if node.type == "anchor" { anchor(node.label)
  } else if node.type == "break" { linebreak()
  } else if node.type == "footnote" [#footnote(blocks(node.blocks) + [])#label(node.label)
  ] else if node.type == "footnote-again" { footnote(label(node.label))
  } else { panic("no template for the inline", node.type) }
}

#let table-of(node, line) = block(above: 1.2em, below: 1.3em, layout(room => {
  // Cells wrap, but words do not, so the type shrinks until the longest word of every column fits.
  let needed = (node.letters * 0.56 + node.columns.len() * 1.1) * base-size
  set text(size: 1em * calc.min(0.95, room.width / needed), hyphenate: false)
  set par(justify: false)
  let rule(y) = if y <= 1 { 0.7pt + ink } else { hairline }
  block(width: 100%, breakable: node.rows.len() > 14 or node.long, align(center, table(
    columns: node.columns.len(),
    align: node.columns.map(side => (left: left, center: center, right: right).at(side)),
    inset: (x: 0.55em, y: 0.42em),
    stroke: (_, y) => (top: rule(y), bottom: 0.7pt + ink),
    table.header(..node.rows.first().map(cell => strong(line(cell) + []))),
    ..node.rows.slice(1).map(row => row.map(cell => line(cell) + [])).flatten(),
  )))
}))

#let caption-of(node, line) = {
  set text(size: 0.9em)
  set par(justify: false)
  if node.label != none { small-label(node.label, fill: accent) + h(0.6em) }
  line(node.caption)
}

// Drawings side by side, each over its caption, in as many rows as it takes to keep them legible.
#let gallery(items, cell, least-width: 0mm) = block(above: 1.3em, below: 1.4em, layout(room => {
  let gap = 6mm
  let widest = calc.max(least-width, ..items.map(item => width-of(item.drawing, cell * 0.68)))
  let most = calc.max(1, calc.floor((room.width + gap) / (widest + gap)))
  let columns = calc.ceil(items.len() / calc.ceil(items.len() / most))
  let width = (room.width - gap * (columns - 1)) / columns
  for row in items.chunks(columns) {
    let cells = row.map(item => fitted(item.drawing, cell * item.drawing.zoom, width, tallest-figure))
    let height = calc.max(..row.zip(cells).map(((item, cell)) => height-of(item.drawing, cell)))
    block(breakable: false, width: 100%, above: 1.3em, below: 1.5em, align(center, grid(
      columns: (width,) * row.len(),
      column-gutter: gap,
      ..row.zip(cells).map(((item, cell)) => {
        block(height: height, width: width, below: 0.6em, align(center + bottom, place(item.anchor) + drawn(item.drawing, cell)))
        item.caption
      }),
    )))
  }
}))

#let figures(nodes, line, cell) = {
  let first = nodes.first()
  if first.type == "frames" {
    let is-wordy = first.frames.any(frame => frame.text.len() > 160)
    anchor(first.anchor)
    gallery(first.frames.map(frame => (drawing: frame.drawing, anchor: none, caption: {
      set par(justify: false)
      align(if is-wordy { start } else { center }, text(size: 0.85em, words(frame.text)))
    })), cell * 0.85, least-width: if is-wordy { 50mm } else { 0mm })
    if first.label != none or first.caption != () { block(width: 100%, above: 1.1em, below: 1.5em, align(center, caption-of(first, line))) }
  } else {
    gallery(nodes.map(node => (drawing: node.drawing, anchor: anchor(node.anchor), caption: caption-of(node, line))), cell)
  }
}

#let note(node, title, body) = {
  let head = small-label(node.label, fill: if node.kind == "teacher" { gold } else { accent })
  if title != none { head += (if node.label != "" { h(0.6em) }) + strong(title) }
  let inside = block(sticky: true, below: 0.6em, anchor(node.anchor) + head) + body
  if node.kind in ("teacher", "proof", "hint", "solution") {
    set text(size: 0.95em)
    block(width: 100%, inset: (left: 0.9em, y: 0.2em), stroke: (left: 1.2pt + hairline.paint), above: 1.2em, below: 1.2em, inside)
  } else {
    block(width: 100%, inset: 0.8em, radius: 2pt, fill: tint, above: 1.2em, below: 1.2em, breakable: node.long, inside)
  }
}

#let page-link(word, name) = link(label(name), [#word~#page-of(name)])

// Where, in a book, a hint or a solution is.
#let pointers(node) = if node.refers != () {
  let links = node.refers.map(((word, name)) => page-link(word, name))
  block(above: 0.7em, width: 100%, align(right, text(size: 0.8em, fill: faint, links.join([#h(0.5em)·#h(0.5em)]))))
}

// `exercise` sets an exercise, which each layout does in its own way. `cell` is the size of a figure's squares.
#let blocks(nodes, exercise: none, cell: 6.5mm) = {
  let inner = blocks.with(exercise: exercise, cell: cell)
  let line(nodes) = inlines(nodes, inner)
  for node in nodes {
    if node.type == "paragraph" and node.leads { block(sticky: true, line(node.content))
    } else if node.type == "paragraph" { line(node.content) + parbreak()
    } else if node.type == "heading" {
      let body = anchor(node.anchor) + line(node.content)
      if node.level == none { block(sticky: true, strong(body + [])) } else { heading(level: node.level, body) }
    } else if node.type == "list" {
      let items = ()
      for item in node.items { items.push(inner(item) + []) }
      if node.start == none { list(..items) } else { enum(start: node.start, ..items) }
    } else if node.type == "quote" { block(inset: (left: 0.9em, y: 0.2em), stroke: (left: hairline), inner(node.blocks))
    } else if node.type == "code" { block(width: 100%, fill: tint, inset: 0.7em, radius: 2pt, raw(node.text, block: true))
    } else if node.type == "formula" { formula(node, true)
    } else if node.type == "table" { table-of(node, line)
    } else if node.type == "rule" { align(center, std.line(length: 30%, stroke: hairline))
    } else if node.type == "figures" { figures(node.figures, line, cell)
    } else if node.type == "note" { note(node, line(node.title), inner(node.blocks))
    } else if node.type == "pointer" { place(anchor(node.anchor)) + pointers(node)
    } else if node.type == "exercise" { exercise(node)
    } else { panic("no template for the block", node.type) }
  }
}

#let line-of(nodes) = inlines(nodes, blocks)
