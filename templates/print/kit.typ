// The kit: a board for real counters, things to cut out, rules cards, a game record and a tournament table.
#import "cards.typ": *

#let kit = data.kit
#let say(id) = kit.words.at("kit-" + id)
#let margin = data.margin * 1mm
#let width = paper.width - 2 * margin
// Below a page's heading.
#let height = paper.height - 2 * margin - 22mm
#let square = kit.square * 1mm

#set page(margin: (rest: margin, bottom: margin + 6mm), footer-descent: 3mm, footer: context {
  footer-box(shortened(data.title, 60) + h(1fr) + str(here().page()))
})
#show heading: set text(size: base-size * 1.5)
#show heading: set block(spacing: 0pt)

#let opening(title, about) = block(height: 16mm, width: 100%, spacing: 0pt, {
  heading(level: 1, title)
  block(above: 2.2mm, text(size: 0.85em, fill: faint, about))
})

#for (tile, caption) in kit.tiles {
  page(flipped: kit.sideways, opening(shortened(data.title, if small-paper { 30 } else { 44 }), caption) + align(center, drawn(tile, square)))
}

// A little smaller than a square, so that they sit inside one.
#page({
  opening(say("cut-outs"), say("cut-outs-about"))
  let side = square * 0.92
  let tiles = kit.cut_outs.map(((drawing, count)) => (drawn(drawing, side - 2mm),) * count).flatten()
  // The last of them fills up the page.
  let columns = calc.floor(width / side)
  let on-a-page = columns * calc.floor(height / side)
  if tiles.len() < on-a-page { tiles += (tiles.last(),) * (on-a-page - tiles.len()) }
  tiles += (tiles.last(),) * calc.rem-euclid(-tiles.len(), columns)
  grid(columns: (side,) * columns, rows: side, align: center + horizon, stroke: cut-line, ..tiles)
})

#page({
  let part = data.parts.first()
  let (diagram, rules) = split-note(part)
  let count = if small-paper { 2 } else { 3 }
  let card = block(width: 100%, height: (height + 15mm) / count, spacing: 0pt, inset: 5mm, stroke: cut-line, breakable: false, {
    set text(size: if small-paper { 1em } else { 1.15em })
    grid(
      columns: (auto, 1fr), column-gutter: 5mm, rows: 100%, align: horizon,
      drawn(diagram, width * 0.058),
      block(below: 0.8em, text(size: 1.4em, weight: "bold", part.title)) + list(..rules.map(rule => line-of(rule.content))),
    )
  })
  ((card,) * count).join()
})

#let blank(label) = block(above: 1.5em, below: 0pt, width: 100%, text(size: 0.9em, label) + h(0.5em) + rule-to-write-on)

#page({
  opening(say("record"), data.title)
  let (columns, rows) = if small-paper { (2, 1) } else { (3, 2) }
  let room = (height - 34mm) / rows
  let game(number) = block(height: room, width: 100%, breakable: false, {
    strong[#say("game") #number]
    blank(say("first")) + blank(say("second")) + blank(say("from"))
    let moves = calc.min(12, calc.floor((room - 52mm) / 7.5mm))
    block(above: 3.5mm, below: 0pt, grid(
      columns: (1fr, 1fr), rows: 7.5mm, stroke: hairline, inset: 1mm,
      ..range(1, 2 * moves + 1).map(move => text(size: 0.7em, fill: faint, str(move))),
    ))
    blank(say("winner"))
  })
  grid(columns: (1fr,) * columns, column-gutter: 7mm, ..range(1, columns * rows + 1).map(game))
  block(spacing: 0pt, strong(say("noticed")))
  for _ in range(3) { block(spacing: 0pt, width: 100%, height: 8.5mm, stroke: (bottom: dotted)) }
})

#let tournament-page(tournament) = page({
  opening(tournament.title, say("tournament-about"))
  let players = range(1, tournament.players + 1)
  let side = calc.min(14mm, (width * 0.68 - 14mm) / tournament.players)
  let row(player) = (
    align(left, strong(str(player))),
    ..players.map(other => table.cell(fill: if other == player { hairline.paint }, [])),
    [],
  )
  table(
    columns: (1fr, ..(side,) * tournament.players, 17mm), rows: (8mm, bounded(height * 0.55 / tournament.players, 5.5mm, 13mm)),
    align: center + horizon, stroke: hairline, inset: (x: 1mm, y: 0mm),
    table.header(align(left, strong(data.words.name)), ..players.map(player => text(size: 0.85em, strong(str(player)))), text(size: 0.85em, strong(say("wins")))),
    ..players.map(row).flatten(),
  )
  set text(size: 0.9em)
  block(above: 6mm, grid(columns: (auto, 1fr), column-gutter: 5mm, row-gutter: if tournament.players > 10 { 1.4mm } else { 3.5mm }, ..tournament.rounds.enumerate().map(((at, games)) => (
    strong[#say("round") #(at + 1)],
    games.map(((first, second)) => box(width: calc.min(18mm, (width - 24mm) / games.len()))[#first – #second]).join(),
  )).flatten()))
})
#kit.tournaments.map(tournament-page).join()
