// The book: cover, contents, parts and their chapters, then what is kept for the back.
#import "cards.typ": *
#import "cover.typ": back-cover, colophon, cover, covers, part-ground
#import "back.typ": back-chapters, index

#let (inside, outside) = (data.binding * 1mm, data.margin * 1mm)
#let (head-room, foot-room) = if small-paper { (16mm, 12mm) } else { (24mm, 20mm) }
#let width = paper.width - inside - outside
#let height = paper.height - head-room - foot-room
#let figure-cell = if small-paper { 5.2mm } else { 6.6mm }
#let puzzle-cell = if small-paper { 7.6mm } else { 9.1mm }

#set document(author: covers.author) if covers.author != ""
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

// Boards stand as many abreast as can be written on, and each is then as large as its column allows.
#let puzzle-rows(nodes) = context {
  let are-boards = nodes.all(node => node.written and node.figure.height > node.figure.width / 2) and not data.large
  for row in in-rows(nodes, if are-boards { 7.05mm } else { puzzle-cell }, width, if are-boards { 3 } else { 2 }) {
    let laid = laid-row(row, puzzle-cell, width, height - 22mm, pointers)
    if not laid.legible { does-not-fit }
    block(above: 4mm, below: 6mm, breakable: false, laid.body)
  }
}

// It takes what is left of its page. It only needs half of one if its figure allows, so that it never leaves the page
// before it half empty.
#let finale(node) = context {
  let laid(room) = shared-row((node,), 1, if node.written { 14mm } else { 13mm }, width, room, pointers)
  let modest = laid(height / 2 - 16mm)
  let least = if modest.legible { modest } else { laid(height - 16mm) }
  if not least.legible { does-not-fit }

  block(above: 4mm, below: 0pt, height: least.height, breakable: false, sticky: true)
  v(-least.height)
  block(above: 0pt, height: 1fr, layout(room => laid(calc.max(room.height, least.height)).body))
}

#let puzzle-chapter(nodes) = {
  let run = ()
  for node in nodes {
    if node.type == "exercise" and not node.fills_page { run.push(node); continue }
    if run != () { puzzle-rows(run) }
    run = ()

    if node.type == "exercise" {
      finale(node)
    } else if node.type == "note" and node.kind == "tip" {
      block(above: 1.2em, example(node, width))
    } else if node.type == "note" and node.label == "" {
      block(below: 1.2em, rules(node))
    } else {
      blocks((node,), cell: figure-cell)
    }
  }
  if run != () { puzzle-rows(run) }
}

#let title-of(part) = if part.rich_title == () { words(titled(part.title)) } else { line-of(part.rich_title) }
#let landmark(part) = [#metadata((title: part.title, mark: part.mark, role: part.role)) <chapter>]

#let opening(part, on-new-page: true) = {
  if on-new-page { pagebreak(weak: true) } else { v(8mm, weak: true) }
  landmark(part)
  anchor(part.anchor)
  set par(justify: false)
  let number = if part.mark != "" { text(size: base-size * 3.4, fill: gold, part.mark) }
  block(width: 100%, sticky: true, below: 6mm, inset: (top: 2mm, bottom: 3.5mm), stroke: (bottom: hairline), {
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
  set page(header: none)
  pagebreak(weak: true, to: "odd")
  page(margin: 0pt, {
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

#let play-page = block(width: 100%, height: height, breakable: false, {
  block(below: 4mm, text(size: base-size * 1.6, covers.play-title))
  covers.play-rules
  let board = covers.play-board
  let columns = if small-paper { 1 } else { 2 }
  let cell = fitted(board, 12mm, width / columns - 4mm, height / 2 - 30mm)
  block(above: 6mm, grid(columns: (1fr,) * columns, row-gutter: 8mm, align: center, ..(drawn(board, cell),) * 2 * columns))
})

// They make up a count of pages. One also keeps the few hints of a short book from facing its last puzzles.
#let play-pages() = {
  pagebreak(weak: true)
  let is-short = data.parts.any(part => part.role == "puzzles") and (covers.is-counted or covers.trim != "full")
  context play-page * calc.max(covers.play-pages, int(is-short and calc.odd(here().page())))
}

#let contents() = {
  block(below: 6mm, sticky: true, text(size: base-size * 2.3, data.words.contents))
  let landmarks = data.parts.filter(part => part.role not in ("hints", "solutions", "teacher", "index") or data.at(part.role) != ())
  let pitch = if landmarks.len() > 40 { 0.45em } else if landmarks.len() > 30 { 0.52em } else { 0.8em }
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
}

#cover()

#set page(margin: (inside: inside, outside: outside, top: head-room, bottom: foot-room))
#if covers.trim == "full" {
  page(align(bottom, text(size: 0.9em, fill: faint, words(data.title)) + parbreak() + colophon(faint)))
  page(contents())
}

// Typst remembers every question that each page asks, so this halves its way there.
#let chapter-on(number) = {
  let chapters = query(<chapter>)
  let (begun, most) = (0, chapters.len())
  while begun < most {
    let middle = calc.div-euclid(begun + most, 2)
    if chapters.at(middle).location().page() <= number { begun = middle + 1 } else { most = middle }
  }
  if begun > 0 { chapters.at(begun - 1) }
}

#let running-head = context {
  let number = here().page()
  let chapter = chapter-on(number)
  let opens = chapter == none or chapter.location().page() == number
  let name = emph(if opens { "" } else { shortened(if calc.even(number) { data.title } else { chapter.value.title }, 64) })
  set text(size: 0.85em, fill: faint)
  if calc.even(number) [#number #h(1fr) #name] else [#name #h(1fr) #number]
}
#set page(header: running-head)

// A short book's contents share a page with its introduction.
#if covers.trim == "light" { contents() }

#for (at, part) in data.parts.enumerate() {
  set text(lang: part.lang)
  if part.role == "part" {
    part-page(at)
  } else if part.role == "index" {
    if data.index != () { opening(part) + index() }
  } else if part.role in ("hints", "solutions", "teacher") {
    if part.role == "hints" { play-pages() }
    let on-new-page = covers.trim != "bare" or part.role == "hints"
    if data.at(part.role) != () { opening(part, on-new-page: on-new-page) + back-chapters(part.role, exercise, width) }
  } else if part.role == "puzzles" {
    opening(part) + puzzle-chapter(part.blocks)
  } else {
    let shares-page = at == 0 and part.role == "introduction" and covers.trim == "light"
    opening(part, on-new-page: not shares-page) + blocks(part.blocks, exercise: exercise, cell: figure-cell)
  }
}

#set page(header: none)
#if not covers.is-counted { pagebreak(weak: true, to: "even") }
#back-cover()
