// The book: cover, contents, chapters, then all the hints and all the solutions.
#import "cards.typ": *

#let small = small-paper
#let (inside, outside) = (data.binding * 1mm, data.margin * 1mm)
#let (head-room, foot-room) = if small { (18mm, 15mm) } else { (24mm, 20mm) }
#let width = paper.width - inside - outside
#let height = paper.height - head-room - foot-room
#let figure-cell = if small { 5.2mm } else { 6.6mm }
#let puzzle-cell = if small { 7.6mm } else { 9.1mm }

#set par(justify: true)
#set text(size: base-size * 1.04)
#show heading: set par(justify: false)
#show heading.where(level: 1): set text(size: base-size * 2.3, weight: "regular", hyphenate: false)
#show heading.where(level: 2): set text(size: base-size * 1.3, fill: accent)
#show heading.where(level: 2): set block(above: 1.5em, below: 0.8em)

#let page-link(word, name) = link(label(name), context [#word~#counter(page).at(label(name)).first()])

// Where an exercise's hints and solution are.
#let pointers(node) = if node.refers != () {
  let links = node.refers.map(((word, name)) => page-link(word, name))
  block(above: 0.7em, width: 100%, align(right, text(size: 0.8em, fill: faint, links.join([#h(0.5em)·#h(0.5em)]))))
}

#let exercise(node) = if node.figure != none {
  block(above: 1.5em, below: 1.5em, layout(room => single-row(node, puzzle-cell * 0.9, room.width, height - 8mm, pointers).body))
} else {
  let body = card-head(node) + blocks(node.prompt, exercise: exercise, cell: figure-cell) + pointers(node)
  block(width: 100%, above: 1.3em, below: 1.3em, breakable: node.long, body)
}

#let puzzle-rows(nodes) = context for row in in-rows(nodes, puzzle-cell, width, 2) {
  let laid = laid-row(row, puzzle-cell, width, height - 22mm, pointers)
  if not laid.legible { does-not-fit }
  block(above: 7mm, below: 7mm, breakable: false, laid.body)
}

// A chapter starts a new page unless that would leave much of the last one empty.
#let opening(part) = {
  let needed = height * if part.role == "puzzles" { 0.72 } else { 0.55 }
  block(breakable: false, height: needed, above: 14mm, below: 0pt)
  v(-needed)
  [#metadata((title: part.title, mark: part.mark)) <chapter>]
  anchor(part.anchor)
  if part.mark != "" { block(below: 3mm, text(size: 1.5em, fill: gold, part.mark)) }
  heading(level: 1, if part.rich_title == () { words(titled(part.title)) } else { line-of(part.rich_title) })
  set par(justify: false)
  if part.description != "" { block(above: 4mm, text(size: 1.1em, style: "italic", fill: faint, words(part.description))) }
  let details = part.details.map(((name, value)) => small-label(name) + h(0.4em) + text(size: 0.9em, words(value)))
  block(width: 100%, above: 3mm, below: 5mm, inset: (bottom: 3mm), stroke: (bottom: hairline), details.join(h(1.2em)))
}

#let back-entry(entry) = {
  let head = block(sticky: true, below: 0.5em, width: 100%, {
    anchor(entry.anchor)
    text(weight: "bold", fill: accent, entry.number) + h(0.5em) + strong(line-of(entry.title) + [])
    h(1fr) + text(size: 0.85em, fill: faint, page-link(data.words.page, entry.exercise))
  })
  let shown = if entry.figure != none {
    layout(room => align(center, drawn(entry.figure, fitted(entry.figure, if entry.figure.width > 500 { 6mm } else { 4.8mm }, room.width, tallest))))
  }
  block(above: 1.3em, width: 100%, {
    if shown == none { head } else { block(breakable: false, sticky: true, below: 0.6em, head + shown) }
    if entry.answer != "" { block(below: 0.6em, strong(words(entry.answer))) }
    blocks(entry.explanation, exercise: exercise, cell: 5mm)
  })
}

#let back-matter(part, chapters) = if chapters != () {
  opening(part)
  set text(size: 0.88em)
  set par(justify: false, leading: 0.45em, spacing: 0.65em)
  set enum(spacing: 0.5em)
  show heading.where(level: 2): set text(size: base-size * 1.1)
  columns(2, gutter: if small { 5mm } else { 8mm }, for chapter in chapters {
    heading(level: 2, chapter.mark + h(0.6em) + words(chapter.title))
    chapter.entries.map(back-entry).join()
  })
}

#page(margin: 0pt, {
  place(top, rect(width: 100%, height: 62%, fill: tint))
  place(top + center, dy: 11%, drawn(data.cover, paper.width * 0.064))
  set par(justify: false)
  set text(hyphenate: false)
  place(top + center, dy: 69%, block(width: 76%, {
    let long = data.title.len() > 44
    title(text(size: paper.width * if long { 0.036 } else { 0.068 }, weight: "regular", words(titled(data.title))))
    v(paper.height * 0.012)
    text(size: paper.width * 0.023, style: "italic", fill: faint, words(data.footer))
  }))
})

#set page(margin: (inside: inside, outside: outside, top: head-room, bottom: foot-room))
#page(align(bottom, text(size: 0.9em, fill: faint, data.colophon.map(words).join(parbreak()))))

#page({
  block(below: 8mm, text(size: base-size * 2.3, data.words.contents))
  show outline.entry: entry => {
    let chapter = query(selector(<chapter>).before(entry.element.location())).last().value
    block(above: 0.85em, link(entry.element.location(), box(width: 2em, text(fill: gold, chapter.mark)) + entry.inner()))
  }
  set outline.entry(fill: repeat(text(fill: hairline.paint)[.], gap: 0.35em))
  outline(title: none, depth: 1)
})

#set page(header: context {
  let number = here().page()
  let chapter = query(<chapter>).filter(chapter => chapter.location().page() <= number).at(-1, default: none)
  let name = if chapter == none { "" } else if calc.even(number) { data.title } else { chapter.value.title }
  let name = emph(name.clusters().slice(0, calc.min(name.clusters().len(), 64)).join(default: ""))
  set text(size: 0.85em, fill: faint)
  if calc.even(number) [#number #h(1fr) #name] else [#name #h(1fr) #number]
})

#for part in data.parts {
  set text(lang: part.lang)
  if part.role in ("hints", "solutions") {
    back-matter(part, data.at(part.role))
  } else if part.role == "puzzles" {
    opening(part)
    let (note, ..nodes) = part.blocks
    rules(note)
    let run = ()
    for node in nodes {
      if node.type == "exercise" { run.push(node) } else {
        if run != () { puzzle-rows(run) }
        run = ()
        blocks((node,), cell: figure-cell)
      }
    }
    puzzle-rows(run)
  } else {
    opening(part)
    blocks(part.blocks, exercise: exercise, cell: figure-cell)
  }
}
