//! What may be an answer stays out of the pupils' edition, and the author is told how to keep it.

use crate::support::{Scratch, assert_has, assert_lacks, body_of};

/// Each is a page of one folder, after a question and before a heading that must both be kept.
fn assert_withheld(passages: &[&str]) {
    let scratch = Scratch::lessons(&[("answers.csv", "ZEBRA")]);
    for (index, passage) in passages.iter().enumerate() {
        let lesson = format!("# Sums\n\nBEFORE?\n\n{passage}\n\n# Next\n\nAFTER\n");
        scratch.write(&format!("content/p{index}.md"), lesson);
    }

    scratch.ok("build --edition teacher --out teachers");
    let (_, warnings) = scratch.run("build", 0);
    assert_has(&warnings, &["> [!FOR] everyone", "show-doubtful"]);

    for (index, passage) in passages.iter().enumerate() {
        let page = scratch.read(&format!("public/p{index}.html"));
        assert!(!page.contains("ZEBRA"), "pupils get:\n{passage}");
        assert!(
            page.contains("BEFORE") && page.contains("AFTER"),
            "too much goes with:\n{passage}"
        );
        assert_eq!(page.contains("KEPT"), passage.contains("KEPT"), "{passage}");
        assert!(
            warnings.contains(&format!("p{index}.md:")),
            "no warning for:\n{passage}"
        );

        let page = scratch.read(&format!("teachers/p{index}.html"));
        assert!(
            page.contains("ZEBRA") && !page.to_lowercase().contains("doubtful"),
            "teachers lose:\n{passage}"
        );
    }
    for (route, bytes) in scratch.files("public") {
        assert!(
            !String::from_utf8_lossy(&bytes)
                .to_uppercase()
                .contains("ZEBRA"),
            "{route}"
        );
    }
}

#[test]
fn a_heading_or_a_title_that_says_so_takes_its_section() {
    assert_withheld(&[
        "## Solution\n\nZEBRA\n\n### Step 2\n\nZEBRA\n\n## Another\n\nKEPT",
        "## Instructor's Notes\n\nZEBRA",
        "## Teaching notes\n\nZEBRA",
        "Answer key\n---\n\n1. ZEBRA",
        "## Answers to the riddle\n\nZEBRA[^a]\n\n[^a]: ZEBRA",
        "## Exercise 2 – solution\n\nZEBRA",
        "## Homework 3 solutions\n\nZEBRA",
        "## Corrigé du devoir maison\n\nZEBRA",
        "## ✅ Réponses\n\nZEBRA",
        "## Notes pour l'enseignant\n\nZEBRA",
        "## II. Solutions\n\nZEBRA",
        "## Solution using a loop\n\nZEBRA",
        "## Exit ticket answers\n\nZEBRA",
        "## Private notes\n\nZEBRA",
        "## Answers\n\n## Exercise 1\n\nZEBRA\n\n## Going further\n\nKEPT",
        "| Q | Answer | Why |\n|-|-|-|\n| KEPT | 4 | ZEBRA |",
        "KEPT [ZEBRA](answers.csv)",
        "<h3>Mark scheme</h3>\n\nZEBRA",
        "> KEPT\n>\n> ## Solution\n> ZEBRA",
        "> [!TIP] Solution\n> ZEBRA",
        "> [!NOTE] The answer is ZEBRA",
        "| Question | Answer |\n|---|---|\n| KEPT | ZEBRA |",
        "| x | KEPT |\n|---|---|\n| Answer | ZEBRA |",
    ]);
}

#[test]
fn a_lead_in_takes_all_up_to_the_next_task() {
    assert_withheld(&[
        "**Solution.** ZEBRA\n\n$$x = 2$$\n\n**Step 2.** ZEBRA\n\n**Exercise 2.** KEPT",
        "Answer: ZEBRA\n\nIs this KEPT?",
        "1. KEPT\n\n*Réponse* : ZEBRA\n\n2. KEPT",
        "- KEPT\n  - Answer: ZEBRA\n- KEPT",
        "KEPT\nAnswer: ZEBRA",
        "Is it KEPT? **Answer:** ZEBRA",
        "KEPT (answer: ZEBRA)",
        "KEPT [SOLUTION] ZEBRA",
        "**Solution**\n\n```\nZEBRA\n```\n\n---\n\nKEPT",
        "Solution\nZEBRA",
        "Ans. ZEBRA",
        "**Answers**\n\n**1.** ZEBRA\n\n### Q2\n\nZEBRA",
        "> **Answer**\n\nZEBRA",
        "1. KEPT\n   - Answer: 4\n   - Because ZEBRA\n2. KEPT",
        "**Q:** KEPT\n\n**A:** ZEBRA",
        "The correct answer is **ZEBRA**.\n\nKEPT",
        "KEPT 2 + 2 = ____ Answer: ZEBRA",
        "**Teacher:** ZEBRA\n\nKEPT",
        "Remarque pour le prof : ZEBRA",
        "Solution - ZEBRA",
        "👉 **Answers**\n\n1. ZEBRA",
        "_Teacher's note:_ ZEBRA",
        "**For the teacher:** ZEBRA",
        "> **Solution:** ZEBRA",
        "> [!SOLUTION](5) ZEBRA",
        "> [!EXERCISE]\n> KEPT\n> Answer: ZEBRA\n> [!HINT]\n> KEPT",
        ".. solution::\n\n   ZEBRA",
        "```board\ncaption = 'KEPT. Answer: ZEBRA'\n```",
        "A note[^a].\n\n[^a]: Answer: ZEBRA",
    ]);
}

#[test]
fn a_pair_of_markers_takes_what_is_between() {
    assert_withheld(&[
        "<!-- BEGIN SOLUTION -->\nZEBRA\n\n## ZEBRA\n<!-- END SOLUTION -->\n\nKEPT",
        "<!-- answer:start -->\n\nZEBRA\n\n<!-- answer:end -->\nKEPT",
        "<!-- solution -->\nZEBRA\n<!-- /solution -->",
        "<!-- début corrigé -->\nZEBRA\n<!-- fin corrigé -->",
        "KEPT <!-- begin answer -->ZEBRA<!-- end answer --> KEPT",
        "<!-- begin answer -->ZEBRA<!-- end answer -->",
        "\\begin{solution}\nZEBRA\n\\end{solution}\n\nKEPT",
        "[spoiler]\nZEBRA\n[/spoiler]",
        "BEGIN HIDDEN\n\nZEBRA\n\nEND HIDDEN",
        "```{solution-start} ex1\n```\n\nZEBRA\n\n```{solution-end}\n```\n\nKEPT",
        "- KEPT\n  <!-- BEGIN SOLUTION -->\n  ZEBRA\n  <!-- END SOLUTION -->",
        "!!! note\n    KEPT\n\n    <!-- BEGIN SOLUTION -->\n    ZEBRA\n    <!-- END SOLUTION -->",
        "```python\nKEPT\n    ### BEGIN SOLUTION\n    ZEBRA\n    ### END SOLUTION\nKEPT\n```",
        "```py\nx = ZEBRA # SOLUTION\nKEPT\n```",
        "```js\nKEPT\n// Solution:\nZEBRA\n```",
    ]);
}

#[test]
fn markup_that_is_not_understood_takes_what_it_holds() {
    assert_withheld(&[
        "::: {.notes}\nZEBRA\n:::\n\nKEPT",
        "::: {.staff-note}\nZEBRA\n:::",
        "::: {.callout-note when-profile=\"x\"}\nZEBRA\n:::",
        ":::{note}\n:audience: x\nZEBRA\n:::",
        "```{question}\nWhich?\n===\nZEBRA\n```",
        "```{code-cell} python\nZEBRA\n```",
        "```python hide=true\nZEBRA\n```",
        "```quiz\n- [x] ZEBRA\n```",
        "!!! reveal\n    ZEBRA\n\nKEPT",
        "> [!backstage] ZEBRA\n> ZEBRA",
        "{{< reveal >}}\nZEBRA\n{{< /reveal >}}\nKEPT",
        "KEPT {{< blur >}}ZEBRA{{< /blur >}} KEPT",
        "{% if site.staff %}\nZEBRA\n{% endif %}",
        "<div class=\"blur\">ZEBRA</div>\n\nKEPT",
        "<div class=\"blur\">\n\nZEBRA\n\n<div class=\"more\">ZEBRA</div>\n\n</div>\n\nKEPT",
        "<aside class=\"notes\">\nZEBRA\n</aside>",
        "<p data-reveal=\"1\">ZEBRA",
        "<p>KEPT <span class=\"blur\">ZEBRA</span> KEPT</p>",
        "KEPT <span class=\"blur\">**ZEBRA\nZEBRA**</span>",
        "<!-- a --> <span class=\"blur\">ZEBRA</span>",
        "<Reveal>\n\nZEBRA\n\n</Reveal>",
        "KEPT <input value=\"ZEBRA\"> KEPT",
        "KEPT <b hidden>ZEBRA</b>",
        "<ul><li>a</li><li hidden>ZEBRA</li></ul>",
        "<pre>a <span class=\"solution\">ZEBRA</span></pre>",
        "<script>\nconst right = 'ZEBRA';\n</script>",
        "KEPT [ZEBRA]{.blur} KEPT",
        "KEPT {v}`ZEBRA` KEPT",
        "KEPT :blur[ZEBRA] KEPT",
        "KEPT ||ZEBRA|| KEPT",
        "KEPT [ZEBRA](https://example.org){.staff}",
        "ZEBRA\nZEBRA {.blur}",
        "ZEBRA {.blur} ZEBRA\nZEBRA {.blur} ZEBRA {.blur}",
        "- KEPT\n- ZEBRA {: .blur}",
        "| a | b |\n|-|-|\n| KEPT | ZEBRA {: .blur} |",
        "ZEBRA\n{: .blur}",
        "## Going on {.staff}\n\nZEBRA",
        "## Going on\n{: .staff}\n\nZEBRA",
        "## KEPT [ZEBRA]{.blur} here",
        "KEPT\n% ZEBRA",
    ]);
}

#[test]
fn an_opening_that_never_closes_takes_all_that_follows() {
    for opening in [
        "<!-- BEGIN SOLUTION -->",
        "::: notes",
        "<div class=\"blur\">",
    ] {
        let (html, warnings) =
            body_of(&format!("KEPT\n\n{opening}\n\n## More\n\nZEBRA\n"), "pupil");
        assert_has(&html, &["KEPT"]);
        assert_lacks(&html, &["ZEBRA"]);
        assert_has(&warnings, &["a.md:3:"]);
    }
}

#[test]
fn comments_are_in_no_edition() {
    for comment in [
        "From 7 %%5 is the answer, ZEBRA%%",
        "From 7 %% 5, ZEBRA %%",
        "<!-- a <!-- b --> ZEBRA -->",
    ] {
        let (html, warnings) = body_of(comment, "teacher");
        assert_lacks(&html, &["ZEBRA"]);
        assert_has(&warnings, &["a.md:1:"]);
    }
}

#[test]
fn ordinary_words_and_looks_raise_no_doubt() {
    let passages = [
        "## Solutions of x² = 1\n\nKEPT",
        "## Solution tampon\n\nKEPT",
        "## Number of solutions\n\nKEPT",
        "## Equations with 2 solutions\n\nKEPT",
        "## Answer the questions\n\nKEPT",
        "## Check your answer\n\nKEPT",
        "## Corrige ton voisin\n\nKEPT",
        "## Hidden walls {.unnumbered #walls}\n\nKEPT",
        "Answer the question: KEPT",
        "Now find\nthe answer. KEPT",
        "**Solutions** are KEPT",
        "Answer: ______\n\nKEPT",
        "KEPT\n\nRéponse :",
        "Réponse A : KEPT\n\nRéponse B : KEPT",
        "Teacher: KEPT",
        "Q: Which?\n\nA: KEPT\n\nB: KEPT",
        "| Teacher | Room |\n|-|-|\n| KEPT | 4 |",
        "Il a 10 ans. KEPT",
        "AB || CD and EF || GH, ||v||, KEPT",
        "| KEPT | Answer |\n|-|-|\n| 1 | |\n| 2 | ... |",
        "<div class=\"text-center\" style=\"margin: 0\">KEPT</div>",
        "[KEPT]{.underline}",
        "::: {.callout-tip icon=false #first}\nKEPT\n:::",
        "```python title=\"a.py\"\nanswer = KEPT\n```",
        "> [!SOLUTION]\n> **Answer:** five\n\nKEPT",
    ];
    for passage in passages {
        let (html, warnings) = body_of(&format!("# Sums\n\n{passage}"), "pupil");
        assert!(
            html.contains("KEPT") && warnings.is_empty(),
            "{passage}\n{warnings}"
        );
    }
}

#[test]
fn each_way_to_keep_a_passage_keeps_it_without_a_word() {
    const DOUBTFUL: &str = "**Solution.** ONE [TWO]{.blur}\n\n::: columns\nTHREE\n:::\n";
    let quoted = format!("> [!FOR] everyone\n> {}", DOUBTFUL.replace('\n', "\n> "));
    let with_setting = format!("---\nshow-doubtful: true\n---\n{DOUBTFUL}");

    for (lesson, settings) in [
        (&*quoted, ""),
        (&with_setting, ""),
        (DOUBTFUL, "show-doubtful = true"),
    ] {
        let lesson = format!("{lesson}\n\n> [!SOLUTION]\n> ZEBRA");
        let scratch = Scratch::lessons(&[("a.md", &lesson), ("wythoff.toml", settings)]);
        assert_eq!(scratch.run("build", 0).1, "");

        let html = scratch.read("public/a.html");
        assert_has(&html, &["ONE TWO", "THREE"]);
        assert_lacks(&html, &["ZEBRA", "blockquote", "withheld"]);
    }
}

#[test]
fn the_book_follows_its_edition() {
    let scratch =
        Scratch::lessons(&[("a.md", "# A\n\nKEPT [ZEBRA]{.blur}\n\n## Solution\n\nOKAPI")]);
    scratch.ok("book");
    let book = scratch.pdf("book.pdf");
    assert!(book.has("KEPT") && !book.has("ZEBRA") && !book.has("OKAPI"));

    scratch.ok("book --edition teacher");
    scratch.pdf("book.pdf").assert_has(&["KEPT ZEBRA", "OKAPI"]);
}

#[test]
fn a_sign_can_say_so_too() {
    assert_withheld(&[
        "???\n\nZEBRA\n\n---\n\nKEPT",
        "KEPT, on a slide.\n???\nZEBRA",
        "What is KEPT\n?\nZEBRA",
        "Is it KEPT?::ZEBRA",
        "---\n\nKEPT\n\nNote: ZEBRA\n\n---",
        "KEPT [here](https://example.org \"Answer: ZEBRA\")",
        "## Answers\n\nZEBRA = 4\n---\n\n## KEPT",
    ]);
}

#[test]
fn ticks_among_the_choices_for_a_question_are_for_teachers() {
    let quiz = "# A\n\nWho wins?\n\n- [ ] First\n- [x] Second\n\nTo do:\n\n- [x] Read\n- [ ] Play\n\nNote: bring a pencil.\n";
    let (page, warnings) = body_of(quiz, "pupil");
    assert_has(&page, &["Second", "☑ Read", "☐ Play", "bring a pencil"]);
    assert_eq!(page.matches(['☑', '☐']).count(), 2);
    assert_has(&warnings, &["a.md:"]);
    assert_eq!(body_of(quiz, "teacher").0.matches(['☑', '☐']).count(), 4);
}

#[test]
fn a_page_is_held_back_before_the_date_in_its_name_and_after_it_expires() {
    let scratch = Scratch::lessons(&[
        ("2999-01-31-test.md", "# Test\n\nZEBRA"),
        ("2001-01-31-old.md", "# Old\n\nKEPT"),
        (
            "gone.md",
            "---\nexpiryDate: 2001-01-31\n---\n# Gone\n\nZEBRA",
        ),
        (
            "going.md",
            "---\nexpiryDate: 2999-01-31\n---\n# Going\n\nKEPT",
        ),
    ]);
    assert_has(&scratch.run("build", 0).1, &["has not come", "has expired"]);

    let pages = scratch.files("public");
    let count = |word: &str| {
        let has_word = |(route, bytes): &(&String, &Vec<u8>)| {
            route.ends_with(".html") && String::from_utf8_lossy(bytes).contains(word)
        };
        pages.iter().filter(has_word).count()
    };
    assert_eq!((count("ZEBRA"), count("KEPT")), (0, 2));
}
