//! Folders that were written for other tools.

use image::{Rgb, RgbImage};

use crate::running::Running;
use crate::support::{Scratch, assert_has, assert_lacks, body_of};

fn with_picture(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::lessons(files);
    let picture = RgbImage::from_fn(200, 200, |x, y| Rgb([x as u8, (x * y) as u8, 0]));
    picture.save(scratch.path("content/p.png")).unwrap();
    scratch
}

#[test]
fn what_maps_onto_our_tree_is_read_without_a_word() {
    for (lesson, wanted) in [
        (
            "!!! tip \"Try it\"\n    **One**\n\n    Two\nAfter",
            "Tip. Try it</p><p><strong>One</strong></p><p>Two</p></div><p>After",
        ),
        ("> [!example] Five\n> Text", "Note. Five</p><p>Text"),
        (
            "{{< details \"A = B\" open=true >}}\nText\n{{< /details >}}",
            "Note. A = B</p><p>Text",
        ),
        ("|*a*|*b c*|\n|-|-|", "><em>b c</em></th>"),
        (":::warning\nText\n:::", "note warning"),
        (
            "h<sub>1</sub>, 2<sup>*n*</sup>, <kbd>a&lt;b</kbd>",
            "h<sub>1</sub>, 2<sup><em>n</em></sup>, <code>a&lt;b</code>",
        ),
        (
            "Text\n\n<div align=\"center\">\n    <h2>Up</h2>\n    <a href=\"https://example.org\" onclick=\"x\">Go</a>\n</div>",
            "Up</h2><p><a href=\"https://example.org\">Go</a>",
        ),
        (
            "<ul>\n  <li>a\n  <ol><li>b</li></ol></li>\n</ul>",
            "<ul><li>a<ol><li>b</li></ol></li></ul>",
        ),
        (
            "<table>\n<tr><th>a</th></tr>\n<tr><td>b|c</td></tr>\n</table>",
            ">b|c</td>",
        ),
        (
            "See https://example.org/a--b_c_.",
            "href=\"https://example.org/a--b_c_\"",
        ),
        (
            "www.example.org, ==this==",
            "href=\"https://www.example.org\">www.example.org</a>, <mark>this</mark>",
        ),
        (
            "Text\n\n## Moves {1, 3, 4}",
            "<h2 id=\"moves\">Moves {1, 3, 4}</h2>",
        ),
        (
            "[[1, n]], {{1, 2}, {3}}, `%%a%%`, !!! Yes",
            "[[1, n]], {{1, 2}, {3}}, <code>%%a%%</code>, !!! Yes",
        ),
        (
            "---\nlayout: page\nauthor: { name: A }\nsummary: Short\n---\nText",
            "Short",
        ),
    ] {
        let (html, warnings) = body_of(lesson, "teacher");
        assert_has(&html, &[wanted]);
        assert_eq!(warnings, "", "{lesson}");
    }
}

#[test]
fn the_rest_draws_a_warning_on_its_own_line() {
    for (text, wanted) in [
        ("{{< youtube abc >}}", "`youtube`"),
        ("{% include a.html %}", "`include`"),
        ("<video src=\"a\"></video>", "`video`"),
        ("A <x-y> tag", "shown as text"),
        ("</div>", "no partner"),
        ("[[Nowhere]]", "does not exist"),
        ("<img src=\"none.png\">", "does not exist"),
        ("<a href=\"javascript:x\">a</a>", "not an address"),
        (
            "![A board](https://example.org/p.png)",
            "no outside request",
        ),
        ("![a](Club Photo.jpg)", "with a space"),
        ("```mermaid\na\n```", "`mermaid`"),
        ("::: columns\na\n:::", "`columns`"),
    ] {
        // What comes before is rewritten, and takes more lines.
        let lesson = format!("<details><summary>Hint</summary>a</details>\n\n{text}");
        let (html, warnings) = body_of(&lesson, "teacher");
        assert_has(&warnings, &["warning", "a.md:3:", wanted]);
        assert_lacks(&html, &["<video", "<img", "href=\"javascript"]);
    }

    assert_has(
        &body_of("|a|\n|-|\n|b|c|", "teacher").1,
        &["a.md:3:", "more cells"],
    );
}

#[test]
fn plain_words_are_not_taken_for_another_tools_marks() {
    for text in [
        "7 %% 2 is 1 and 8 %% 2 is 0",
        "Teacher: Yes.",
        "Cost in $ (US) or $ (CA)",
        "5 $ + 3 $ = 8 $",
        "?? Really",
    ] {
        let (html, warnings) = body_of(text, "pupil");
        assert_has(&html, &[text]);
        assert_eq!(warnings, "", "{text}");
    }

    let (html, _) = body_of(
        "if 0<a and b>0\n\n<main>\n  <x-y>\n  <a href=\"a.md\">z</a>\n</main>",
        "pupil",
    );
    assert_has(
        &html,
        &[
            "0&lt;a and b&gt;0",
            "&lt;x-y&gt;",
            "<a href=\"a.html\">z</a>",
        ],
    );
}

#[test]
fn a_link_to_a_marked_place_leads_to_its_section() {
    let lesson =
        "[a](#x) [b](#y)\n\n## One\n\nText <a id=\"x\"></a>\n\n<a name=\"y\"></a>\n\n## Two";
    assert_has(&body_of(lesson, "teacher").0, &["\"#one\">a", "\"#two\">b"]);
}

#[test]
fn a_label_is_known_on_every_page() {
    let scratch = Scratch::lessons(&[
        ("a.md", "# A\n\n(sums-section)=\n\n## Sums\n\nText"),
        ("b.md", "# B\n\nSee [sums](sums-section)."),
    ]);
    scratch.ok("check --strict --no-pdf");
    scratch.ok("build --no-pdf");
    assert_has(&scratch.read("public/b.html"), &["href=\"a.html#sums\""]);
    assert_lacks(&scratch.read("public/a.html"), &["sums-section"]);
}

#[test]
fn a_mistake_in_another_tools_box_is_shown_as_it_was_typed() {
    let scratch = Scratch::lessons(&[("a.md", "!!! note\n    So `= 6,4 wins`.")]);
    assert_has(
        &scratch.fails("check"),
        &["a.md:2:8", "2 |     So `= 6,4 wins`."],
    );
}

#[test]
fn a_warning_that_repeats_is_given_once() {
    let page = "---\ncolour-scheme: red\n---\n";
    let scratch = Scratch::lessons(&[("a.md", page), ("b.md", page), ("c.md", page)]);

    let (_, warnings) = scratch.run("check", 0);
    assert_eq!(warnings.matches("warning: ").count(), 1);
    assert_has(&warnings, &["a.md:2:1", "content/b.md:2, content/c.md:2"]);
}

#[test]
fn links_are_found_as_other_tools_find_them() {
    let links = "[a](two) [b](../two/) [c](/docs/heaps/two/#2-lélève) [[Two#2. L'élève|d]] [[piles]] \
        [f]({{ site.baseurl }}/heaps/two.html) [g]({{< ref \"two.md\" >}})\n\n![[p.png|50]]";
    let scratch = with_picture(&[
        ("heaps/one.md", links),
        (
            "heaps/two.md",
            "---\naliases: [piles]\n---\n# Two\n## 2. L'élève",
        ),
    ]);
    scratch.ok("check --strict");
    scratch.ok("build");

    let html = scratch.read("public/heaps/one.html");
    let text = html
        .split("</header>")
        .last()
        .unwrap()
        .split("<nav")
        .next()
        .unwrap();
    assert_eq!(
        text.matches("href=\"../heaps/two.html").count(),
        7,
        "{text}"
    );
    assert_eq!(text.matches("#2-l-eleve\"").count(), 2);
    assert_has(
        text,
        &["<img src=\"../p.png\" alt=\"\" style=\"width:50px\">"],
    );
}

#[test]
fn readme_and_underscored_index_are_their_sections_pages() {
    let scratch = Scratch::lessons(&[
        ("README.md", "# Club\n\n[Heaps](heaps/) [self](readme.html)"),
        ("heaps/_index.md", "# All about heaps\n\n[broken](none.md)"),
        ("heaps/two.md", "# Two"),
        ("keys/README.md", "+++\nteacher = true\n+++\n# Keys"),
        ("keys/open.md", "# Open"),
    ]);

    assert_has(
        &scratch.run("build --edition pupil", 0).1,
        &["warning", "_index.md:3:1"],
    );
    assert_has(&scratch.read("public/index.html"), &[">Club</h1>"]);
    assert_has(&scratch.read("public/readme.html"), &[">Club</h1>"]);
    assert_has(
        &scratch.read("public/heaps/index.html"),
        &[">All about heaps</h1>"],
    );
    assert!(scratch.path("public/keys/open.html").exists());
}

#[test]
fn pictures_fit_the_book_and_emoji_are_left_out() {
    let rows = "| ![p](p.png) | row |\n".repeat(6);
    let lesson =
        format!("# 🎲\n\nDone ✅ [this ![p](p.png)](https://example.org)\n\n|a|b|\n|-|-|\n{rows}");
    let scratch = with_picture(&[("a.md", &lesson)]);

    let (_, warnings) = scratch.run("book", 0);
    assert_has(&warnings, &["a.md:1:3", "🎲✅"]);
    assert_eq!(warnings.matches("warning: ").count(), 1, "{warnings}");

    let book = scratch.pdf("book.pdf");
    book.assert_margins(8.0, 1);
    assert!(!book.has("\u{FFFD}"));
    assert_eq!(book.pages.iter().map(|page| page.images).sum::<usize>(), 7);
}

#[test]
fn an_svg_that_would_print_otherwise_is_named() {
    for (inside, wanted) in [
        (
            "<foreignObject width='9' height='9'>a</foreignObject>",
            "<foreignObject>",
        ),
        ("<circle r='4' style='fill: var(--a)'/>", "uses var"),
        ("<text>日本</text>", "cannot print 日本"),
    ] {
        let svg =
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>{inside}</svg>");
        let scratch = Scratch::lessons(&[("a.md", "\n![a](d.svg)"), ("d.svg", &svg)]);
        assert_has(&scratch.run("check", 0).1, &["d.svg", "a.md:2:1", wanted]);
    }
}

#[test]
fn check_and_the_preview_find_what_build_would() {
    let scratch = with_picture(&[("a.md", "\n![a](p.png)\n\n```book\n```")]);
    let whole = std::fs::read(scratch.path("content/p.png")).unwrap();
    scratch.write("content/p.png", &whole[..whole.len() / 2]);
    assert_has(&scratch.fails("check"), &["a.md:2:1", "cut short"]);

    scratch.write(
        "content/a.md",
        "\n```sheet\nsize = \"26x26\"\npaper = \"a5\"\n```",
    );
    assert_has(&scratch.fails("check"), &["a.md:2:1", "does not fit"]);
    let preview = Running::start(&scratch, "serve");
    assert_has(
        &preview.ask("GET /a.html", ""),
        &["a.md:2:1", "does not fit"],
    );
}

#[test]
fn a_message_file_may_use_numbers_plurals_and_any_language() {
    let messages = "site-back = Do { NUMBER($number) }\nsite-skip = { -marka }\n\
        script-search-count = { $count ->\n [few] { $count } wyniki\n *[many] wyników\n}";
    let scratch = Scratch::lessons(&[
        (
            "wythoff.toml",
            "languages = [\"zh-Hans\", \"es-419\", \"ar\"]",
        ),
        ("messages/zh-Hans.ftl", messages),
        ("a.md", "a[^a]\n\n[^a]: b"),
        ("a.es-419.md", "a"),
        ("a.ar.md", "a"),
    ]);
    assert_has(&scratch.run("build", 0).1, &["zh-Hans.ftl:2:1", "`-marka`"]);

    let html = scratch.read("public/a.html");
    assert_has(&html, &["lang=\"zh-Hans\" data-root", "\"Do 1\""]);
    assert_lacks(&html, &["marka"]);
    assert_has(
        &scratch.read("public/assets/words-zh-Hans.js"),
        &["\"few\":\"{$count} wyniki\""],
    );
    assert_has(&scratch.read("public/es-419/a.html"), &["lang=\"es-419\""]);
    assert_has(&scratch.read("public/ar/a.html"), &["dir=\"rtl\""]);
}
