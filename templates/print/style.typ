// The palette and the type, shared by every layout.
#let data = json("data.json")

#let ink = if data.grey { black } else { rgb("#22283a") }
#let faint = if data.grey { luma(70) } else { rgb("#5c6170") }
#let accent = if data.grey { black } else { rgb("#1f5fa8") }
#let gold = if data.grey { luma(90) } else { rgb("#b07d12") }
#let tint = if data.grey { luma(245) } else { rgb("#f8f4ea") }
#let hairline = 0.5pt + if data.grey { luma(130) } else { rgb("#b5ad9c") }

#let small-paper = calc.min(data.width, data.height) < 160
#let base-size = if data.large { 14pt } else if small-paper { 9.5pt } else { 10.5pt }
#let paper = (width: data.width * 1mm, height: data.height * 1mm)

#let cut-line = (paint: faint, thickness: 0.5pt, dash: "dashed")

// The program checks that nothing else comes down as far as this box.
#let footer-box(body) = [#box(width: 100%, text(size: 0.72em, fill: faint, body))<footer>]
#let shortened(words, most) = {
  let letters = words.clusters()
  if letters.len() > most { letters.slice(0, most - 2).join() + "…" } else { words }
}

// PDF/UA refuses an empty title, which is what is left of one that was only emoji.
#let titled(title) = if title.trim() == "" { "…" } else { title.trim() }

#let style(body) = {
  set document(title: titled(data.title), date: none)
  set page(..paper)
  set text(font: data.fonts, size: base-size, fill: ink, lang: data.lang)
  set par(leading: 0.52em, spacing: 0.9em)
  set enum(spacing: 0.65em)
  set list(spacing: 0.65em)
  set smartquote(enabled: false)
  show math.equation: set text(font: ("New Computer Modern Math", ..data.fonts))
  show raw: set text(font: ("DejaVu Sans Mono", ..data.fonts))
  body
}
