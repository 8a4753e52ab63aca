// The book: cover, contents, parts and their chapters, then what is kept for the back.
#import "cards.typ": *
#import "cover.typ": cover, part-ground
#import "back.typ": back-chapters, index

#let (inside, outside) = (data.binding * 1mm, data.margin * 1mm)
#let (head-room, foot-room) = if small-paper { (18mm, 15mm) } else { (24mm, 20mm) }
#let width = paper.width - inside - outside
#let height = paper.height - head-room - foot-room
#let figure-cell = if small-paper { 5.2mm } else { 6.6mm }
#let puzzle-cell = if small-paper { 7.6mm } else { 9.1mm }

#set par(justify: true)
#set text(size: base-size * 1.04)
#show heading: set par(justify: false)
#show heading.where(level: 1): set text(size: base-size * 2.3, weight: "regular", hyphenate: false)
#show heading.where(level: 2): set text(size: base-size * 1.3, fill: accent)
#show heading.where(level: 2): set block(above: 1.5em, below: 0.8em)

#let exercise(node) = if node.figure != none {
  block(above: 1.5em, below: 1.5em, layout(room => single-row(node, puzzle-cell * 0.9, room.width, height - 8mm, pointers).body))
} else {
  let body = card-head(node) + blocks(node.prompt, exercise: exercise, cell: figure-cell) + pointers(node)
  block(width: 100%, above: 1.3em, below: 1.3em, breakable: node.long, body)
}

#let puzzle-rows(nodes) = context {
  // Small boards stand three abreast, even if their squares have to give a little.
  let is-small = nodes.all(node => node.written and width-of(node.figure, 7.6mm) <= column-width(3, width))
  let cell = if is-small { calc.min(puzzle-cell, ..nodes.map(node => fitted(node.figure, puzzle-cell, column-width(3, width), height))) } else { puzzle-cell }
  for row in in-rows(nodes, cell, width, if is-small { 3 } else { 2 }) {
    let laid = laid-row(row, cell, width, height - 22mm, pointers)
    if not laid.legible { does-not-fit }
    block(above: 5mm, below: 7mm, breakable: false, laid.body)
  }
}

// As large as the page allows, with any room that is left ruled for working.
#let finale(node, room) = context {
  let laid = shared-row((node,), 1, if node.written { 15mm } else { 13mm }, width, room, pointers)
  if not laid.legible { does-not-fit }
  block(above: 5mm, below: 0pt, breakable: false, laid.body)
  for _ in range(calc.floor((room - laid.height - 4mm) / 9mm)) { block(spacing: 0pt, width: 100%, height: 9mm, stroke: (bottom: dotted)) }
}

#let puzzle-chapter(nodes) = {
  let run = ()
  for (at, node) in nodes.enumerate() {
    let is-finale(node) = node != none and node.type == "exercise" and node.fills_page
    if node.type == "exercise" and not is-finale(node) { run.push(node); continue }
    if run != () { puzzle-rows(run) }
    run = ()

    if is-finale(node) {
      if at > 0 and nodes.at(at - 1).type != "heading" { pagebreak(weak: true) }
      finale(node, height - 16mm)
    } else if node.type == "note" and node.kind == "tip" {
      block(above: 1.2em, example(node, width))
    } else if node.type == "note" and node.label == "" {
      block(below: 1.2em, rules(node))
    } else {
      if is-finale(nodes.at(at + 1, default: none)) { pagebreak(weak: true) }
      blocks((node,), cell: figure-cell)
    }
  }
  if run != () { puzzle-rows(run) }
}

#let title-of(part) = if part.rich_title == () { words(titled(part.title)) } else { line-of(part.rich_title) }
#let landmark(part) = [#metadata((title: part.title, mark: part.mark, role: part.role)) <chapter>]

#let opening(part) = {
  pagebreak(weak: true)
  landmark(part)
  anchor(part.anchor)
  set par(justify: false)
  let number = if part.mark != "" { text(size: base-size * 3.4, fill: gold, part.mark) }
  block(width: 100%, below: 6mm, inset: (top: 2mm, bottom: 3.5mm), stroke: (bottom: hairline), {
    grid(columns: (auto, 1fr), column-gutter: if part.mark == "" { 0mm } else { 5mm }, align: bottom, number, line-of(part.mentions) + heading(level: 1, title-of(part)))
    if part.description != "" { block(above: 4mm, text(size: 1.1em, style: "italic", fill: faint, words(part.description))) }
    let details = part.details.map(((name, value)) => small-label(name) + h(0.4em) + text(size: 0.9em, words(value)))
    if details != () { block(above: 3mm, details.join(h(1.2em))) }
  })
}

// It lists the chapters up to the next part.
#let part-page(at) = {
  let (part, ..later) = data.parts.slice(at)
  let end = later.position(other => other.role not in ("chapter", "puzzles", "introduction"))
  page(margin: 0pt, header: none, {
    landmark(part)
    part-ground(later.filter(other => other.role == "part").len())
    set par(justify: false)
    place(dx: paper.width / 9 * 1.5, dy: paper.height * 0.16, block(width: paper.width / 9 * 6.3, {
      text(size: 1.4em, fill: gold, tracking: 0.04em, part.mark)
      show heading.where(level: 1): set text(size: base-size * 3.2)
      block(above: 5mm, below: 9mm, heading(level: 1, title-of(part)))
      let chapters = later.slice(0, end)
      for chapter in if chapters.len() <= 14 { chapters } {
        block(above: 0.95em, box(width: 2em, text(fill: gold, chapter.mark)) + words(shortened(chapter.title, 60)))
      }
    }))
  })
}

#cover()

#set page(margin: (inside: inside, outside: outside, top: head-room, bottom: foot-room))
#page(align(bottom, text(size: 0.9em, fill: faint, data.colophon.map(words).join(parbreak()))))

#page({
  block(below: 6mm, text(size: base-size * 2.3, data.words.contents))
  let landmarks = data.parts.filter(part => part.role not in ("hints", "solutions", "teacher", "index") or data.at(part.role) != ())
  let pitch = if landmarks.len() > 30 { 0.52em } else { 0.8em }
  show outline.entry: entry => {
    let (mark, role, ..) = query(selector(<chapter>).before(entry.element.location())).last().value
    if role == "part" {
      block(above: 2 * pitch, sticky: true, link(entry.element.location(), text(fill: accent, weight: "bold", mark + h(0.8em) + entry.body())))
    } else {
      let starts-group = mark == "A" or role == "hints"
      block(above: if starts-group { 2.2 * pitch } else { pitch }, link(entry.element.location(), box(width: 2em, text(fill: gold, mark)) + entry.inner()))
    }
  }
  set outline.entry(fill: repeat(text(fill: hairline.paint)[.], gap: 0.35em))
  outline(title: none, depth: 1)
})

#set page(header: context {
  let number = here().page()
  let chapter = query(<chapter>).filter(chapter => chapter.location().page() <= number).at(-1, default: none)
  let opens = chapter == none or chapter.location().page() == number
  let name = emph(if opens { "" } else { shortened(if calc.even(number) { data.title } else { chapter.value.title }, 64) })
  set text(size: 0.85em, fill: faint)
  if calc.even(number) [#number #h(1fr) #name] else [#name #h(1fr) #number]
})

#for (at, part) in data.parts.enumerate() {
  set text(lang: part.lang)
  if part.role == "part" {
    part-page(at)
  } else if part.role == "index" {
    if data.index != () { opening(part) + index() }
  } else if part.role in ("hints", "solutions", "teacher") {
    if data.at(part.role) != () { opening(part) + back-chapters(data.at(part.role), exercise, width) }
  } else if part.role == "puzzles" {
    opening(part) + puzzle-chapter(part.blocks)
  } else {
    opening(part) + blocks(part.blocks, exercise: exercise, cell: figure-cell)
  }
}
