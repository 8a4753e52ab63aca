//! The last check of every PDF: that nothing on a laid-out page lies outside it or over its footer.

use typst::foundations::Label;
use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Size, Transform};
use typst::utils::PicoStr;
use typst_layout::Page;

/// The label that the templates give to the box of a footer.
const FOOTER: &str = "footer";
/// In points: what a stroke's width, or rounding, may take.
const SLACK: f64 = 1.0;
/// How far letters reach above and below their line, as shares of their size.
const ASCENT: f64 = 0.7;
const DESCENT: f64 = 0.2;

#[derive(Default)]
struct Extents {
    content: Vec<Rect>,
    footers: Vec<Rect>,
}

pub(super) fn is_whole(page: &Page) -> bool {
    let mut extents = Extents::default();
    extents.gather(&page.frame, Transform::identity());

    let slack = Abs::pt(SLACK);
    let is_on_page = |rect: &Rect| {
        rect.min.x >= -slack
            && rect.min.y >= -slack
            && rect.max.x <= page.frame.width() + slack
            && rect.max.y <= page.frame.height() + slack
    };
    let covers = |rect: &Rect, footer: &Rect| {
        // Two sheets on a page each have a footer, and the line between them passes both.
        let is_beside = rect.max.x <= footer.min.x || rect.min.x >= footer.max.x;
        let is_next_sheet =
            rect.min.y > footer.max.y + Abs::mm(5.0) && footer.max.y < page.frame.height() / 2.0;
        !is_beside && !is_next_sheet && rect.max.y > footer.min.y + slack
    };

    let Extents { content, footers } = &extents;
    content.iter().chain(footers).all(is_on_page)
        && !content
            .iter()
            .any(|rect| footers.iter().any(|footer| covers(rect, footer)))
}

impl Extents {
    fn gather(&mut self, frame: &Frame, transform: Transform) {
        for (position, item) in frame.items() {
            let transform = transform.pre_concat(Transform::translate(position.x, position.y));
            match item {
                FrameItem::Group(group) => {
                    let transform = transform.pre_concat(group.transform);
                    let whole = placed(from_origin(group.frame.size()), transform);
                    if group.label.is_some() && group.label == Label::new(PicoStr::intern(FOOTER)) {
                        self.footers.push(whole);
                    } else {
                        self.gather(&group.frame, transform);
                    }
                }
                FrameItem::Text(text) => {
                    let top = Point::with_y(-text.size * ASCENT);
                    let bottom = Point::new(text.width(), text.size * DESCENT);
                    self.content.push(placed(Rect::new(top, bottom), transform));
                }
                FrameItem::Shape(shape, _) => self
                    .content
                    .push(placed(shape.geometry.bbox(None), transform)),
                FrameItem::Image(_, size, _) => {
                    self.content.push(placed(from_origin(*size), transform))
                }
                FrameItem::Link(..) | FrameItem::Tag(_) => {}
            }
        }
    }
}

fn from_origin(size: Size) -> Rect {
    Rect::new(Point::zero(), size.to_point())
}

fn placed(rect: Rect, transform: Transform) -> Rect {
    let (a, b) = (rect.min.transform(transform), rect.max.transform(transform));
    Rect::new(a.min(b), a.max(b))
}
