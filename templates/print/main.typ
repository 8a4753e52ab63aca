// Every PDF starts here. The program supplies data.json and nothing else: no text is ever formatted into source.
#import "style.typ": data, style
#show: style

#if data.layout == "sheets" {
  include "sheets.typ"
} else if data.layout == "book" {
  include "book.typ"
} else if data.layout == "figure" {
  import "parts.typ": drawn
  set page(width: auto, height: auto, margin: 4mm)
  drawn(data.parts.first().blocks.first().figures.first().drawing, 10mm)
} else if data.layout in ("feedback", "report") {
  include "marked.typ"
} else if data.layout == "kit" {
  include "kit.typ"
} else {
  include "key.typ"
}
