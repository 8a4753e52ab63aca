//! No answer reaches pupils unannounced, however it is marked.

use crate::support::{Scratch, assert_has, assert_lacks, body_of};

const QUESTION: &str = "> [!EXERCISE]\n> Where?\n\n";

fn is_withheld(lesson: &str) -> bool {
    let scratch = Scratch::lessons(&[("a.md", lesson), ("b.md", "# B")]);
    scratch.ok("build --edition pupil");

    let mut files = scratch.files("public").into_values();
    !files.any(|bytes| String::from_utf8_lossy(&bytes).contains("SECRET"))
}

#[test]
fn near_misses_are_withheld_with_a_warning() {
    for answer in [
        "> [SOLUTION]\n> SECRET",
        "> [!SOLUTION\n> SECRET",
        "> ![SOLUTION] SECRET",
        "> [!SOLUTION 1]\n> SECRET",
        "> [!TEACHER NOTE]\n> SECRET",
        "> [!Solution: SECRET]",
        "    > [!SOLUTION]\n    > SECRET",
        "> [!SOLUTION]\n\n> SECRET",
        "> [!SOLUTION]\n> First.\n\n> SECRET\n\n> SECRET",
        "> [!SOLUTION]\n```board\ncaption = \"SECRET\"\n```",
        "> [!SOLUTION]\n> These:\n\n- SECRET",
        "> [!SOLUTION]\n> a\n>\n> [!NOTE]\n> SECRET",
        "<details><summary>Why?</summary>SECRET</details>",
        "<details>\n\nSECRET",
        "<div hidden>SECRET</div>",
        "> [!question]- Who wins?\n> SECRET",
        ">! SECRET\n>! SECRET",
        "It is %%SECRET%%.",
        "%%\n\nSECRET",
        "{% comment %}\nSECRET\n{% endcomment %}",
        "> [!WORKED SOLUTION]\n> SECRET",
        "!!! solution\n\nSECRET",
        "- > [!SOLUTION]\n> SECRET",
        "Text\n[//]: # (SECRET)",
        "<span class=\"d-none\">SECRET</span>",
        "teacher: true\n\nSECRET",
    ] {
        let lesson = format!("{QUESTION}{answer}");
        assert!(is_withheld(&lesson), "{answer}");
        assert_has(&body_of(&lesson, "teacher").1, &["warning", "a.md:"]);
    }
}

#[test]
fn nothing_that_is_translated_gets_out_of_a_solution() {
    for inside in [
        "> One\n> {: .tip}\n> SECRET",
        "> One\ntwo <details>three</details> SECRET",
        "> One\n{{< a >}}\nSECRET",
        "> <div>\n> <table><tr><td>SECRET</td></tr></table>\n> </div>\n> SECRET",
        "> !!! note\n>     SECRET\n> SECRET",
    ] {
        assert!(is_withheld(&format!("> [!SOLUTION]\n{inside}")), "{inside}");
    }
}

#[test]
fn other_tools_answers_are_solutions() {
    for answer in [
        "<details>\n<summary><b>Answer</b></summary>\n\nSECRET\n\n</details>",
        "<div class=\"solution\">SECRET</div>",
        "??? success \"Réponse\"\n    One.\n\n    SECRET",
        "!!! note \"Solution\"\n\tSECRET",
        "=== \"Answer\"\n\n    SECRET",
        "> [!success]- Answer\n> SECRET",
        "===+ \"Corrigé de l'exercice 2\"\n    SECRET",
        "> [!CORRIGÉ]\n> SECRET",
        "::: {.callout-tip collapse=\"true\"}\n## Solution\nSECRET\n:::",
        "```{solution}\n:class: dropdown\nSECRET\n```",
        "> ## Solution\n> SECRET\n{: .solution}",
        "{{< details \"Show the answer\" >}}\nSECRET\n{{< /details >}}",
        "- One\n\n  ??? answer\n      SECRET",
    ] {
        let lesson = format!("Who wins?\n\n{answer}\n\nAFTER");
        let (html, warnings) = body_of(&lesson, "teacher");
        assert_has(&html, &["fold solution", "SECRET"]);
        assert_eq!(warnings, "", "{answer}");

        let (html, _) = body_of(&lesson, "pupil");
        assert_has(&html, &["Who wins?", "AFTER"]);
        assert_lacks(&html, &["SECRET"]);
    }
}

#[test]
fn a_page_that_nearly_says_teacher_is_withheld_with_a_warning() {
    for front in [
        "---\n\ntitle: Answers\nteacher: true\n---",
        "---\nteacher-only: true\n---",
        "---\naudience: teachers\n---",
        "+++\n[extra]\nteacher = true\n+++",
        "# Title\n\n---\nteacher: true\n---",
    ] {
        let lesson = format!("{front}\n\nSECRET");
        assert!(is_withheld(&lesson), "{front}");
        assert_has(&body_of(&lesson, "teacher").1, &["warning", "a.md:"]);
    }
}

#[test]
fn a_folded_hint_and_a_folds_question_stay_for_pupils() {
    let lesson = "??? tip \"Hint\"\n    Count.\n\n??? question \"Who wins?\"\n    SECRET";
    let (html, _) = body_of(lesson, "pupil");

    assert_has(&html, &["fold hint", "Count.", "Who wins?"]);
    assert_lacks(&html, &["SECRET"]);
}
