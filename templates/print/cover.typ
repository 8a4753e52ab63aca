// A book's covers, and the pages that open its parts: a board that runs off the page, and the queen's three lines.
#import "parts.typ": *

#let covers = data.covers
// A photocopier's toner is spared a dark ground.
#let is-white = data.grey or covers.booklet
#let night = if is-white { white } else { rgb("#1b2a4a") }
#let dusk = if is-white { luma(240) } else { rgb("#22345a") }
#let cream = if is-white { ink } else { rgb("#fbf3dc") }
#let bright = if data.grey { luma(90) } else if is-white { gold } else { rgb("#f0c55a") }
#let square = paper.width / 9

// The middle of a square, counted from the bottom left of the page.
#let middle(column, row) = ((column - 0.5) * square, paper.height - (row - 0.5) * square)

#let chequer(rows, fill) = for column in range(1, 10) {
  for row in range(1, rows + 1).filter(row => calc.even(row + column)) {
    place(dx: (column - 1) * square, dy: paper.height - row * square, rect(width: square, height: square, fill: fill))
  }
}

#let disc(at, radius, ..style) = place(dx: at.first() - radius, dy: at.last() - radius, circle(radius: radius, ..style))

#let house(at, paint) = {
  let points = ((-13, 15), (-13, -1), (-17, -1), (0, -16), (17, -1), (13, -1), (13, 15))
  place(polygon(stroke: (paint: paint, thickness: square / 22, join: "round"), ..points.map(((x, y)) => (at.first() + x * square / 44, at.last() + y * square / 44))))
}

#let cover() = page(margin: 0pt, fill: night, {
  let (column, row) = (8, 6)
  pdf.artifact({
    chequer(7, dusk)
    for (left, down) in ((1, 0), (0, 1), (1, 1)) {
      for step in range(1, if down == 0 { column } else { row }) {
        disc(middle(column - step * left, row - step * down), square * (0.17 - 0.012 * step), fill: bright)
      }
    }
    house(middle(1, 1), bright)
    disc(middle(column, row), square * 0.66, fill: if is-white { white } else { bright }, stroke: if is-white { 1.5pt + bright })
  })
  let (x, y) = middle(column, row)
  place(dx: x - square * 0.6, dy: y - square * 0.62, drawn(covers.piece, square * 1.2))

  set par(justify: false, leading: 0.4em)
  set text(hyphenate: false, fill: cream)
  let size = paper.width * if data.title.len() > 90 { 0.034 } else if data.title.len() > 40 { 0.052 } else { 0.092 }
  place(dx: square, dy: paper.height * 0.09, block(width: square * 7, {
    title(text(size: size, weight: "regular", words(titled(data.title))))
    block(above: paper.height * 0.028, below: paper.height * 0.024, pdf.artifact(line(length: square, stroke: 1.5pt + bright)))
    text(size: paper.width * if data.footer.len() > 200 { 0.012 } else { 0.029 }, style: "italic", words(data.footer))
    if covers.author != "" { block(above: paper.height * 0.022, text(size: paper.width * 0.026, fill: bright, words(shortened(covers.author, 100)))) }
  }))
})

#let colophon(fill) = text(size: 0.9em, fill: fill, covers.colophon.map(words).join(parbreak()))

// A short book has no page for its imprint, which then stands here.
#let back-cover() = page(margin: 0pt, header: none, fill: night, {
  pdf.artifact({
    chequer(2, dusk)
    for (column, row) in ((1, 1), (3, 2)) {
      let (x, y) = middle(column, row)
      let reach = square * 0.22
      for slope in (-1, 1) { place(line(start: (x - reach, y - slope * reach), end: (x + reach, y + slope * reach), stroke: (paint: bright, thickness: square / 11, cap: "round"))) }
    }
  })

  set par(justify: false)
  set text(hyphenate: false, fill: cream)
  place(dx: square, dy: paper.height * 0.12, block(width: square * 7, height: paper.height * 0.84 - 2 * square, {
    text(size: paper.width * 0.04, words(shortened(titled(data.title), 100)))
    block(above: 5mm, below: 6mm, pdf.artifact(line(length: square, stroke: 1.5pt + bright)))
    text(size: paper.width * 0.024, covers.blurb.map(paragraph => words(shortened(paragraph, 400))).join(parbreak()))
    if covers.trim != "full" { place(bottom, block(text(size: paper.width * 0.02, colophon(cream)))) }
  }))
})

// The foot of a part's page. The queen comes one square nearer home with each part.
#let part-ground(left) = pdf.artifact({
  chequer(2, tint)
  house(middle(1, 1), gold)
  let (x, y) = middle(calc.min(left + 2, 9), 1)
  place(dx: x - square / 2, dy: y - square / 2, drawn(covers.piece, square))
})
