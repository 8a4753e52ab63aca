use itertools::Itertools;
use wythoff::internals::{KINDS, Lang, Locale};

use crate::pdf::{Pdf, squeezed};
use crate::support::{Scratch, assert_has};

const LESSON: &str = "# Rules\n\n> [!EXERCISE] Ask\n> Why?\n\n> [!HINT]\n> NUDGE\n\n\
    > [!SOLUTION]\n> BECAUSE\n\n```play\nposition = \"nim 3 4\"\n```\n\n```rounds\n```";
const SETTINGS: &str = "title = 'A small book'\n[book]\n\
    [[book.puzzles]]\nkind = 'map'\ncount = 6\n[[book.puzzles]]\nkind = 'nim'\ncount = 3";

/// The end of some text in a book.
#[derive(Clone, Copy)]
struct Spot {
    page: usize,
    offset: usize,
}

fn spots(book: &Pdf, text: &str) -> Vec<Spot> {
    let text = squeezed(text);
    let mut spots = Vec::new();
    for (content, page) in book.pages.iter().zip(1..) {
        for (start, _) in content.text.match_indices(&text) {
            let offset = start + text.len();
            spots.push(Spot { page, offset });
        }
    }
    spots
}

/// The first number after the first `lead` that follows a spot.
fn number_after(book: &Pdf, spot: Spot, lead: &str) -> usize {
    let page = &book.pages[spot.page - 1];
    let lead_at = spot.offset + page.text[spot.offset..].find(&squeezed(lead)).unwrap();
    let gap = page.text[lead_at..].find(|c: char| c.is_ascii_digit());
    page.number_at(lead_at + gap.unwrap())
}

fn assert_references(book: &Pdf, label: &str) {
    // A step that ends in "2." may run on into step "3.".
    let mut found = spots(book, label);
    found.retain(|spot| !book.pages[spot.page - 1].text[spot.offset..].starts_with('.'));
    let [asked, hinted, solved] = found[..] else {
        panic!("{label} is on {:?}", book.pages_with(label))
    };

    assert_eq!(number_after(book, asked, "Hint p."), hinted.page, "{label}");
    assert_eq!(
        number_after(book, asked, "Solution p."),
        solved.page,
        "{label}"
    );
    assert_eq!(number_after(book, hinted, "p."), asked.page, "{label}");
    assert_eq!(number_after(book, solved, "p."), asked.page, "{label}");
}

#[test]
fn contents_and_page_references_are_right_and_pupils_get_no_solution() {
    let scratch = Scratch::lessons(&[("a.md", LESSON), ("wythoff.toml", SETTINGS)]);
    scratch.ok("book --paper a5 --edition teacher");
    let book = scratch.pdf("book.pdf");
    book.assert_margins(5.0, 1);
    book.assert_has(&[
        "A small book",
        "photocopy",
        "A worked example",
        "Level 3",
        "Round 4",
        "BECAUSE",
    ]);
    assert_has(
        &String::from_utf8_lossy(&book.bytes),
        &["/Outlines", "/Link"],
    );

    let contents = Spot { page: 3, offset: 0 };
    for (title, sign) in [
        ("Rules", "Why?"),
        ("Map", "Find all the losing squares"),
        ("Nim", "under the cover."),
        ("Hints", "NUDGE"),
        ("Solutions", "BECAUSE"),
    ] {
        let listed = number_after(&book, contents, title);
        assert_eq!(listed, book.pages_with(sign)[0], "{title}");
    }

    let labels = (1..=6)
        .map(|number| format!("2.{number}"))
        .chain((1..=3).map(|number| format!("3.{number}")));
    for label in labels.chain(["Exercise 1 Ask".to_owned()]) {
        assert_references(&book, &label);
    }

    scratch.ok("book --edition pupil");
    let pupils = scratch.pdf("book.pdf");
    assert!(
        pupils.has("NUDGE")
            && pupils.has("2.6")
            && !pupils.has("BECAUSE")
            && !pupils.has("Solution")
    );
    assert_eq!(
        pupils.text().matches("Crosseson").count(),
        1,
        "only the worked example is solved"
    );
}

#[test]
fn whatever_builds_as_a_page_builds_as_a_chapter() {
    let formulas = [
        r"\frac{1+\sqrt5}{2} \sqrt[3]{x} \binom{n}{k} \left\lfloor n\varphi^2 \right\rfloor \sum_{i=0}^{n} \lim_{x \to 0} \int_0^1",
        r"\hat{a} \bar{b} \vec{c} \tilde{d} \dot{e} \overline{xy} \underline{z} \underbrace{a+b}_{c} \overbrace{a}^{b} \overset{?}{=} \widehat{ab}",
        r"\begin{cases} 1 & \text{if } x \\ 0 \end{cases} \begin{pmatrix} a & b \\ c & d \end{pmatrix} \mathbb{N} \mathrm{d} \operatorname{mex} \{0\} \quad \, \! f' \pmod{3}",
        r"\begin{aligned} a &= b \\ &\le c \end{aligned} \phantom{x} \cancel{y} {} x^{} \color{red}{z} \left. a \right| \not= \ldots \big( \xrightarrow{a}",
        r"\begin{align} a &= b \\ c &= d \end{align}",
    ];
    let long = (0..80)
        .map(|n| format!("x_{{{n}}}"))
        .collect::<Vec<_>>()
        .join("+");
    let row = |cell: &str| format!("|{}\n", format!("{cell}|").repeat(24));
    let mut lesson = format!(
        "# Odd\n\n##### Deep\n\n##\n\n## [Up](#deep)[^a] again[^a] 🎲\n\n[^a]: Note[^a]\n\n$${long}$$\n\n${long}$\n\n"
    );
    lesson += &format!("{}{}{}\n", row("Heading"), row("-"), row("123456"));
    lesson += &format!(
        "{0}\n\n`{0}`\n\n```\n{0}\n```\n\n{1} deep\n\n- [x] done\n-\n\n[](#deep) ~~a~~ [<https://example.org>](a.png)\n\n",
        "w".repeat(300),
        ">".repeat(14)
    );
    lesson.extend(formulas.map(|latex| format!("$${latex}$$\n\n")));
    lesson += "![](a.png) ![b](a.jpg) [![](a.gif)](https://example.org) ![](a.webp) ![](a.bmp) ![](a.tiff) ![](a.svg)\n";
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='4000' height='90'><text y='50'>Hi</text><image href='/etc/passwd'/></svg>";
    let scratch = Scratch::lessons(&[("a.md", &lesson), ("a.svg", svg)]);
    for (ending, height) in [
        ("png", 900),
        ("jpg", 9),
        ("gif", 9),
        ("webp", 9),
        ("bmp", 9),
        ("tiff", 9),
    ] {
        image::RgbImage::new(9, height)
            .save(scratch.path(&format!("content/a.{ending}")))
            .unwrap();
    }
    scratch.ok("build");
    assert_has(&scratch.run("book --paper a5", 0).1, &["cannot print 🎲"]);
    let book = scratch.pdf("book.pdf");
    book.assert_margins(5.0, 1);
    book.assert_has(&["Deep", &"123456".repeat(24), "mex"]);
    assert_eq!(book.pages.iter().map(|page| page.images).sum::<usize>(), 6);
}

#[test]
fn a_recipe_and_a_seed_give_a_book_of_puzzles() {
    let scratch = Scratch::new();
    scratch.write("r.toml", "kind = 'far'\ncount = 3\nlang = 'fr'");
    let book = |seed: &str| {
        scratch.ok(&format!(
            "book --recipe r.toml --seed {seed} --paper letter"
        ));
        scratch.pdf("book.pdf")
    };
    let first = book("a");
    first.assert_has(&["Case lointaine", "1.3"]);
    assert!(book("a").bytes == first.bytes && book("b").text() != first.text());
    scratch.write("book.pdf", "mine");
    assert_has(&scratch.fails("book --recipe r.toml"), &["--force"]);
}

#[test]
fn an_authors_recipe_has_parts_stages_titles_and_an_index() {
    let scratch = Scratch::new();
    scratch.write(
        "r.toml",
        "seed = 'g2~123456'\n\
        [[puzzles]]\nkind = 'map'\npart = 'Mornings'\nstage = 'warm-up'\nsize = '5x5'\ncount = 2\n\
        [[puzzles]]\nkind = 'map'\nstage = 'finale'\nsize = '10x10'\n\
        [[puzzles]]\nchapter = 'Shapes'\ntitle = 'The gate'\nwalls = 'b2 b3'\nintroduction = 'Look first.'\n",
    );
    scratch.ok("book --recipe r.toml");
    let book = scratch.pdf("book.pdf");
    book.assert_has(&["Before you start", "Mornings", "Warm-ups", "Look first."]);
    assert_eq!(book.text().matches("Whattodo.").count(), 1);

    let finale = &book.pages[book.pages_with("Finale")[0] - 1];
    assert_eq!(finale.text.matches("Hintp.").count(), 1);

    let [listed] = spots(&book, "Gate, the")[..] else {
        panic!("the index lacks the title")
    };
    assert_eq!(
        number_after(&book, listed, ""),
        book.pages_with("The gate")[0]
    );
}

#[test]
fn notes_for_the_teacher_wait_at_the_back() {
    let lesson = "# Rules\n\nRead on.\n\n> [!TEACHER]\n> WHISPER\n\nAnd on.";
    let scratch = Scratch::lessons(&[("a.md", lesson)]);
    scratch.ok("book --edition teacher");
    let book = scratch.pdf("book.pdf");
    assert!(book.pages_with("WHISPER")[0] > book.pages_with("And on.")[0]);

    assert_has(
        &scratch.ok("book"),
        &["the pupils’ edition", "--edition teacher"],
    );
    assert!(!scratch.pdf("book.pdf").has("WHISPER"));
}

/// Every puzzle has one, and none stands more than five times.
fn assert_hints_vary(book: &Pdf) {
    let text = book.text();
    let puzzles = text.matches("Hintp.").count();
    let (_, back) = text.rsplit_once("Hintp.").unwrap();
    let (_, hints) = back.split_once("Hints").unwrap();

    let is_number = |c: char| c.is_ascii_digit() || c == '.';
    let hints = hints.split("p.").filter(|hint| hint.starts_with(is_number));
    let counts = hints
        .take(puzzles)
        .map(|hint| hint.trim_matches(is_number))
        .counts();
    assert!(
        puzzles > 150 && text.contains(&format!("Thereare{puzzles}puzzlesinside")),
        "{puzzles}"
    );
    assert!(counts.values().all(|&count| count <= 5), "{counts:?}");
}

#[test]
fn the_usual_puzzle_book_is_half_deduction_on_composed_pages() {
    let scratch = Scratch::new();
    scratch.ok("book --puzzles-only --seed spring");

    let book = scratch.pdf("book.pdf");
    book.assert_has(&[
        "Composed boards",
        "The final challenge",
        "Solution p.",
        "The wythoff project",
    ]);
    assert!(!book.has("generator"));
    assert!(
        book.pages.len().is_multiple_of(2)
            && book.pages_with("puzzles inside") == [book.pages.len()]
    );

    let locale = Locale::new(&Lang::default());
    let opening = |kind: &str| {
        let kind = KINDS.iter().find(|known| known.name == kind).unwrap();
        book.pages_with(&locale.say(&kind.about()))[0]
    };
    let mut openings: Vec<usize> = KINDS.iter().map(|kind| opening(kind.name)).collect();
    let parts: Vec<usize> = (1..=4)
        .map(|part| book.pages_with(&format!("Part {part}"))[1])
        .collect();
    assert!(parts.iter().all(|page| page % 2 == 1), "{parts:?}");

    let puzzles_on = |pages: std::ops::Range<usize>| {
        pages
            .map(|page| book.pages[page - 1].text.matches("Solutionp.").count())
            .sum::<usize>()
    };
    let (deduction, all) = (
        puzzles_on(parts[1]..parts[2]),
        puzzles_on(1..book.pages.len()),
    );
    assert!(
        (45..60).contains(&(100 * deduction / all)),
        "{deduction} of {all}"
    );

    assert_hints_vary(&book);
    scratch.ok("book --puzzles-only --seed spring --edition pupil --out pupils.pdf");
    assert_hints_vary(&scratch.pdf("pupils.pdf"));

    openings.extend(
        ["These walls were placed", "One hard puzzle after"].map(|about| book.pages_with(about)[0]),
    );
    for (page, number) in book.pages.iter().zip(1..) {
        let goes_on = book
            .pages
            .get(number)
            .is_some_and(|next| next.text.contains("Solutionp."))
            && !openings.contains(&(number + 1));
        assert!(
            !goes_on || page.fullness() >= 0.5,
            "page {number} is {} full",
            page.fullness()
        );
    }
}

#[test]
fn a_book_has_exactly_the_pages_that_are_asked_for() {
    let scratch = Scratch::new();
    for pages in [9, 16] {
        scratch.ok(&format!(
            "book --puzzles-only --seed s --paper a5 --pages {pages}"
        ));
        let book = scratch.pdf("book.pdf");
        assert_eq!(
            (book.pages.len(), book.has("Contents"), book.has("Index")),
            (pages, pages >= 16, false)
        );

        // The hints are overleaf from the last puzzle.
        let (last, hints) = (
            *book.pages_with("Solution p.").last().unwrap(),
            book.pages
                .iter()
                .rposition(|page| page.text.contains("Hints"))
                .unwrap()
                + 1,
        );
        assert!(last / 2 < hints / 2, "{last} and {hints}");
    }

    scratch.write(
        "r.toml",
        "kind = 'far'\ncount = 3\nseed = 's'\nauthor = 'The maths club'",
    );
    let refusal = scratch.fails("book --recipe r.toml --pages 40");
    let nearest = refusal
        .split("that works is ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap();
    scratch.ok(&format!("book --recipe r.toml --pages {nearest}"));
    let book = scratch.pdf("book.pdf");
    assert_eq!(
        (
            book.pages.len().to_string().as_str(),
            book.pages_with("The maths club")
        ),
        (nearest, vec![1])
    );
}

#[test]
fn a_booklet_is_the_same_pages_in_the_order_of_folding() {
    let scratch = Scratch::new();
    scratch.write(
        "r.toml",
        "kind = 'lookouts'\nsize = '6x6'\ncount = 3\nseed = 's'",
    );
    assert_has(
        &scratch.ok("book --recipe r.toml --booklet"),
        &["8 pages", "A4 paper", "short edge"],
    );

    let booklet = scratch.pdf("book.pdf");
    assert_eq!(
        (booklet.pages.len(), booklet.pages[0].size.0.round()),
        (4, 296.0)
    );
    assert!(
        booklet.pages[0].text.starts_with("Abookofpuzzles")
            && booklet.pages[0].text.contains("puzzlesinside")
    );

    // Each inner page starts with its number, on its outer side.
    let (second, third) = (&booklet.pages[1], &booklet.pages[2]);
    assert!(
        second.text.starts_with('2')
            && third.text.starts_with('6')
            && booklet.pages[3].text.starts_with('4')
    );
    assert!(second.text.contains("Contents") && third.text.contains("Whattodo."));

    assert_has(
        &scratch.fails("book --puzzles-only --seed s --booklet --pages 10"),
        &["nearest count that works is 12"],
    );
    assert_has(
        &scratch.fails("book --recipe r.toml --booklet --paper a3"),
        &["cannot have A3 pages"],
    );
}

#[test]
fn a_link_within_a_book_gives_its_page() {
    let scratch = Scratch::lessons(&[
        ("a.md", "# First\n\nSee [the proof](b.md)."),
        ("b.md", "# Second\n\nHere it is."),
    ]);
    scratch.ok("book");
    let book = scratch.pdf("book.pdf");
    book.assert_has(&[&format!(
        "the proof (p. {})",
        book.pages_with("Here it is.")[0]
    )]);
}

#[test]
fn a_book_that_would_not_fit_in_memory_is_refused_with_its_largest_chapter() {
    let table = format!("# Tables\n\n|a|b|\n|-|-|\n{}", "|1|2|\n".repeat(50_000));
    let scratch = Scratch::lessons(&[("a.md", "# Words\n\nA few."), ("b.md", &table)]);
    assert_has(
        &scratch.fails("book content"),
        &["too large", "“Tables”", "book: false"],
    );
}

#[test]
fn a_large_photograph_is_reduced_for_a_book() {
    let scratch = Scratch::lessons(&[("a.md", "# A\n\n![A wall](wall.jpg)")]);
    let photograph = image::RgbImage::new(3200, 400);
    photograph.save(scratch.path("content/wall.jpg")).unwrap();
    scratch.ok("book content --out book.pdf");

    let bytes = std::fs::read(scratch.path("book.pdf")).unwrap();
    let text = String::from_utf8_lossy(&bytes).replace(' ', "");
    assert!(text.contains("/Width1600") && !text.contains("/Width3200"));
}
