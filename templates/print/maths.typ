// A formula, from the tree that `document::maths` makes of the MathML that the site shows.
#import "style.typ": data

// A piece of maths that can be measured, or put in a box. PDF/UA wants words for every equation.
#let alone(body) = math.equation(alt: " ", body)

// How far it reaches above and below its baseline.
#let extent(body) = {
  let height(more) = measure({
    set par(leading: 0pt)
    set text(top-edge: "bounds", bottom-edge: "bounds")
    box(alone(body) + more)
  }).height
  let below = height(box(height: 1000pt)) - 1000pt
  (above: height([]) - below, below: below, width: measure(alone(body)).width)
}

// A box that holds just this much room above and below the baseline of some maths.
#let hung(body, size, above, below, ..look) = box(width: size.width, height: above + below, baseline: below, ..look, {
  set par(leading: 0pt)
  set text(top-edge: "bounds", bottom-edge: "bounds")
  place(top + left, dy: above - size.above, box(width: size.width + 1pt, alone(body)))
})

#let pen(dash) = if dash != none { (thickness: 0.045em, paint: text.fill, dash: dash) }
#let in-font(..font) = body => text(font: data.fonts, ..font, body)

#let styles = (
  display: math.display,
  inline: math.inline,
  script: math.script,
  script-script: math.sscript,

  bold: in-font(weight: "bold"),
  italic: in-font(style: "italic"),
  serif: in-font(),
  small-caps: in-font(features: ("smcp",)),
  mono: math.mono,
  sans: math.sans,

  overline: math.overline,
  underline: body => math.class("normal", math.underline(body)),
  overbrace: math.overbrace,
  underbrace: math.underbrace,
  overbracket: math.overbracket,
  underbracket: math.underbracket,
  overparen: math.overparen,
  underparen: math.underparen,
  overshell: math.overshell,
  undershell: math.undershell,

  boxed: body => context {
    let body = h(0.3em) + body + h(0.3em)
    let size = extent(body)
    hung(body, size, size.above + 0.3em, size.below + 0.3em, stroke: pen("solid"))
  },
  struck: body => context math.cancel(body, angle: 90deg, length: measure(alone(body)).width),
  cancel-up: math.cancel,
  cancel-down: math.cancel.with(inverted: true),
  hidden: hide,
  no-width: body => context body + h(-measure(alone(body)).width),
  no-height: body => context hung(body, extent(body), 0pt, 0pt),
)

#let symbol-of(node) = {
  // Nothing is left of an emoji that the fonts lack.
  if node.text == "" { return [] }
  let sign = [#symbol(node.text + if node.form == "roundhand" { "\u{FE01}" })]
  if node.form == "upright" { math.upright(sign) } else if node.form == "wide" { math.stretch(sign) } else { sign }
}

// Typst stretches the first and the last item of a row, and any other that says it is in the middle.
#let fenced(nodes, convert) = math.lr(for (index, node) in nodes.enumerate() {
  let tall = node.at("body", default: node).at("form", default: none) == "tall"
  if node.type == "row" and node.items == () { h(0.1em)
  } else if not tall { convert(node)
  } else if index == 0 { math.class("opening", convert(node.at("body", default: node)))
  } else if index == nodes.len() - 1 { math.class("closing", convert(node.at("body", default: node)))
  } else { math.mid(convert(node.at("body", default: node))) }
})

// A bare space would take the place of the room that its neighbours ask for, and this adds to it.
#let spaced(node, body) = {
  let room(ems) = box(width: ems * 1em)
  math.class("normal", room(node.before) + math.class("normal", math.attach(body)) + room(node.after))
}

#let scripts-of(node, convert) = {
  let base = convert(node.base)
  let part(name) = if node.at(name) != none { convert(node.at(name)) }
  let placed = if node.placement == "beside" { math.scripts(base) } else { math.limits(base, inline: node.placement == "stacked") }
  math.attach(placed, t: part("above"), b: part("below"), tl: part("above_left"), bl: part("below_left"))
}

// After an alignment point, a sign is spaced as if something stood before it.
#let cell-of(cell, convert, style) = style(if cell.padding.left == 0 { math.class("normal", box()) } + convert(cell.body))

#let is-plain(table) = table.left == none and table.top == none and table.rows.flatten().all(cell => {
  not cell.fills and cell.rules.values().all(dash => dash == none)
})

// This measures nothing, so a matrix within a matrix costs no more than one beside it.
#let matrix-of(node, convert, style) = {
  let columns = calc.max(1, ..node.rows.map(array.len))
  let point = $&$.body
  let rows = node.rows.map(row => row.enumerate().map(((x, cell)) => {
    let before = if x == 0 { 0.1 } else { cell.padding.left }
    let after = if x == columns - 1 { 0.1 } else { cell.padding.right }
    let body = h(before * 1em) + cell-of(cell, convert, style) + h(after * 1em)
    (left: point + body, center: body, right: body + point).at(cell.align)
  }))

  let gap = calc.max(0, ..node.rows.flatten().map(cell => cell.padding.top + cell.padding.bottom))
  math.mat(delim: none, column-gap: 0pt, row-gap: gap * 1em, ..rows)
}

// A matrix has no rules for single cells, so this is a grid whose cells are hung on one baseline.
#let table-of(node, convert, style, width) = context {
  let columns = calc.max(1, ..node.rows.map(array.len))
  let fills = range(columns).map(x => node.rows.any(row => x < row.len() and row.at(x).fills))
  let cells = ()
  for (y, row) in node.rows.enumerate() {
    let bodies = row.map(cell => cell-of(cell, convert, style))
    let sizes = bodies.map(extent)
    let strut = extent(style($($.body))
    let above = calc.max(strut.above, ..sizes.map(size => size.above))
    let below = calc.max(strut.below, ..sizes.map(size => size.below))

    for (x, cell) in row.enumerate() {
      let rules = cell.rules
      if x == 0 { rules.left = node.left }
      if y == 0 and node.top != none { rules.top = node.top }
      let padding = cell.padding
      if x == 0 and rules.left == none and node.rows.flatten().all(cell => cell.rules.top == none) { padding.left = 0.1 }
      if x == columns - 1 and rules.right == none and node.rows.flatten().all(cell => cell.rules.top == none) { padding.right = 0.1 }

      cells.push(grid.cell(
        x: x,
        y: y,
        align: (left: left, center: center, right: right).at(cell.align),
        inset: padding.pairs().map(((side, ems)) => (side, ems * 1em)).to-dict(),
        stroke: rules.pairs().filter(((_, dash)) => dash != none).map(((side, dash)) => (side, pen(dash))).to-dict(),
        block(hung(bodies.at(x), sizes.at(x), above, below)),
      ))
    }
  }

  let tight = measure(grid(columns: columns, ..cells))
  // Equation numbers stand at the margin, with as much room again on the other side.
  let laid = if true in fills and width > tight.width * 1.1 {
    grid(columns: fills.map(fills => if fills { 1fr } else { auto }), ..cells)
  }
  let size = if laid == none { tight.width + 0.1pt } else { width }
  box(width: size, baseline: tight.height / 2 - 0.25em, if laid == none { grid(columns: columns, ..cells) } else { laid })
}

// `width` is the room that a table of numbered lines may spread over.
#let convert(node, style: math.inline, width: 0pt) = {
  let inner = convert.with(style: style)
  if node.type == "row" { node.items.map(inner).join(default: [])
  } else if node.type == "fenced" { fenced(node.items, inner)
  } else if node.type == "symbol" { symbol-of(node)
  } else if node.type == "words" { math.class("normal", math.upright(text(node.text)))
  } else if node.type == "bracket" { math.stretch(symbol(node.text), size: node.height * 1em)
  } else if node.type == "space" { h(node.width * 1em)
  } else if node.type == "spaced" { spaced(node, inner(node.body))
  } else if node.type == "fraction" and node.ruled { math.frac(inner(node.above), inner(node.below))
  } else if node.type == "fraction" { math.vec(delim: none, inner(node.above), inner(node.below))
  } else if node.type == "root" { math.root(if node.index != none { inner(node.index) }, inner(node.body))
  } else if node.type == "scripts" { scripts-of(node, inner)
  } else if node.type == "accent" { math.accent(inner(node.body), node.mark, size: if node.wide { 100% } else { 0% })
  } else if node.type == "styled" {
    let apply = styles.at(node.style)
    let is-size = node.style in ("display", "inline", "script", "script-script")
    apply(convert(node.body, style: if is-size { apply } else { style }, width: width))
  } else if node.type == "coloured" { text(fill: if data.grey { black } else { rgb(node.colour) }, inner(node.body))
  } else if node.type == "scaled" { text(size: node.factor * 1em, inner(node.body))
  } else if node.type == "table" and is-plain(node) { matrix-of(node, inner, style)
  } else if node.type == "table" { table-of(node, inner, style, width)
  } else { panic("no template for the maths", node.type) }
}

#let formula(node, displayed) = {
  let equation(width) = math.equation(block: displayed, alt: node.alt, convert(node.maths, width: width))
  if not displayed and node.alt.len() < 80 { return equation(0pt) }

  // Nothing may run off the page, and a formula cannot be broken just anywhere, so a long one is reduced.
  let reduced = layout(room => {
    let width = measure(equation(0pt)).width
    set text(size: 1em * calc.min(1, 0.97 * (room.width / calc.max(width, 1pt))))
    equation(if displayed { room.width } else { 0pt })
  })
  if displayed { reduced } else {
    context if measure(equation(0pt)).width < 50mm { equation(0pt) } else { box(reduced) }
  }
}
