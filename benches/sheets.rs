//! Class sets: generating against typesetting, a reprint against one sheet, and the whole command
//! against the Typst program alone.
//!
//! Kinds, `reprint`, `own-games` or `marking` may be named after `--`, which leaves out the rest. The last part needs
//! `typst` 0.15 on the path. Each figure is the median of five runs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::json;
use wythoff::internals::*;

use handing_in::Homework;
use support::Scratch;

// The tests' pupils hand in here too. Most of what comes with them is not needed.
#[allow(dead_code)]
#[path = "../tests/app/handing_in.rs"]
mod handing_in;
#[allow(dead_code)]
#[path = "../tests/app/pdf.rs"]
mod pdf;
#[allow(dead_code)]
#[path = "../tests/app/support.rs"]
mod support;

fn seconds(mut work: impl FnMut()) -> f64 {
    let mut times: Vec<f64> = (0..5)
        .map(|_| {
            forget();
            let start = Instant::now();
            work();
            start.elapsed().as_secs_f64()
        })
        .collect();
    times.sort_by(f64::total_cmp);
    times[2]
}

fn class(count: usize) -> Vec<Pupil> {
    (1..=count)
        .map(|number| Pupil {
            name: format!("Pupil {number}"),
            ..Pupil::default()
        })
        .collect()
}

fn plan(toml: &str) -> Plan {
    let file = Location::file("bench", format!("seed = 'bench'\n{toml}"));
    let recipe = Recipe::read(Fields::toml(&file).expect("valid TOML"));
    Plan::of(&recipe).expect("a valid recipe")
}

fn printouts(set: &Set, maker: &Maker<'_>) -> Vec<(SetFile, Printout)> {
    let places = set.places(&Selection::All).expect("it has sheets");
    let papers = Papers::of(set, &places, maker.host).expect("its own codes");
    let mut warnings = Problems::default();
    let voices = papers.voices(maker.locale, maker.languages, &mut warnings);
    let voices = voices.expect("built-in languages");
    (papers.printouts(&places, &voices, maker.host)).expect("it has no secret word")
}

fn generating(maker: &Maker<'_>, kinds: &[&str]) {
    println!("30 sheets, size, level     generating      drawing  typesetting  ratio");
    for kind in KINDS
        .iter()
        .filter(|kind| kinds.is_empty() || kinds.contains(&kind.name))
    {
        let settings: &[(&str, u8)] = if kind.square_sides.is_some() {
            &[("7x7", 1), ("7x7", 2), ("7x7", 3), ("10x10", 3)]
        } else if kind.is_sized() {
            &[("8x8", 3), ("12x12", 3), ("26x26", 3)]
        } else {
            &[("8x8", 3)]
        };

        for (size, level) in settings {
            let plan = plan(&format!(
                "kind = '{}'\nsize = '{size}'\nlevel = {level}",
                kind.name
            ));
            let deal = || {
                maker
                    .deal(plan.clone(), &class(30))
                    .expect("enough puzzles")
            };
            let generating = seconds(|| drop(deal()));

            let set = deal();
            let draw = || printouts(&set, maker);
            let drawing = seconds(|| drop(draw()));

            let (_, sheets) = draw().remove(0);
            let typesetting = seconds(|| {
                let pages = typeset(&sheets, maker.fonts).expect("it fits");
                drop(pages.pdf());
            });

            let size = if kind.is_sized() { size } else { "" };
            println!(
                "{:<14} {size:<6} {level} {generating:>10.3} s {drawing:>10.3} s {typesetting:>10.3} s {:>6.2}",
                kind.name,
                (generating + drawing) / typesetting
            );
        }
    }
}

fn run(program: &str, arguments: &str, folder: &Path) {
    let output = Command::new(program)
        .args(arguments.split(' '))
        .current_dir(folder)
        .output();
    assert!(
        output.as_ref().is_ok_and(|output| output.status.success()),
        "{program} {arguments}: {output:?}"
    );
}

fn write_class(count: usize, folder: &Path) -> std::io::Result<()> {
    let lines = class(count).into_iter().map(|pupil| pupil.name + "\n");
    fs::write(folder.join("class.txt"), lines.collect::<String>())
}

fn whole_command(maker: &Maker<'_>) -> std::io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let set = maker.deal(plan(""), &class(30)).expect("enough puzzles");
    for (file, printout) in printouts(&set, maker) {
        let project = folder.join(file.name().trim_end_matches(".pdf"));
        fs::create_dir(&project)?;
        for template in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/print"))? {
            let template = template?;
            fs::copy(template.path(), project.join(template.file_name()))?;
        }
        fs::write(
            project.join("data.json"),
            template_data(&printout, Fonts::built_in()).expect("the fonts have every letter"),
        )?;
    }
    let compile = |name: &str| {
        run(
            "typst",
            &format!("compile --ignore-system-fonts --pdf-standard ua-1 {name}/main.typ"),
            folder,
        )
    };
    let typst = seconds(|| ["sheets", "key"].into_iter().for_each(compile));
    let mut ours = Vec::new();
    for count in [30, 300] {
        write_class(count, folder)?;
        ours.push(seconds(|| {
            run(
                env!("CARGO_BIN_EXE_wythoff"),
                "sheet --class class.txt --seed bench --out set --force",
                folder,
            )
        }));
    }
    println!("Typst alone, 30 sheets and key  {typst:.3} s");
    println!(
        "wythoff sheet, 30 pupils        {:.3} s  ({:.2} times Typst alone)",
        ours[0],
        ours[0] / typst
    );
    println!(
        "wythoff sheet, 300 pupils       {:.3} s  ({:.1} times 30 pupils)",
        ours[1],
        ours[1] / ours[0]
    );
    Ok(())
}

/// Every pupil hands in right answers, but for a blank first question.
fn marking() -> std::io::Result<()> {
    let scratch = Scratch::new();
    write_class(300, &scratch.path(""))?;
    let flags = "--class class.txt --kind move,blunder --count 4 --level 2 --marks 4 --seed bench";

    let homework = Homework::set(&scratch, "set", flags);
    let receipt = |sheet: usize| {
        let mut answers = homework.right_answers(sheet);
        answers[0] = json!([[]]);
        homework.receipt(sheet, &format!("Pupil {sheet}"), json!({ "a": answers }))
    };
    scratch.write("heap.txt", (1..=300).map(receipt).collect::<String>());

    let making = seconds(|| drop(scratch.ok(&format!("sheet {flags} --out paper --force"))));
    let marking = seconds(|| drop(scratch.ok("mark set heap.txt --force")));
    println!("300 pupils: sheets and key {making:.2} s, marking {marking:.2} s");
    Ok(())
}

fn own_games() -> std::io::Result<()> {
    let scratch = tempfile::tempdir()?;
    write_class(30, scratch.path())?;
    let time = |game: &str| {
        let arguments = format!("sheet --class class.txt --seed bench --out set --force {game}");
        seconds(|| {
            run(
                env!("CARGO_BIN_EXE_wythoff"),
                arguments.trim(),
                scratch.path(),
            )
        })
    };

    let queen = time("");
    println!("30 sheets and key: the queen {queen:.3} s");
    for game in [
        "--reach 3",
        "--diagonal 2",
        "--piece rook --leaps 1,1",
        "--slides 2,1 --reach 3 --diagonal 2",
        "--piece none --leaps 2,1,1,2",
        "--reach 3 --shape ..------/...-----/....----/.....---/......--/.......-/......../........",
        "--game chomp",
        "--game kayles",
        "--game race",
    ] {
        let own = time(game);
        println!("{own:.3} s  {:.2} times the queen  {game}", own / queen);
    }

    for bar in ["3x20", "7x7", "10x10"] {
        let solve = || {
            run(
                env!("CARGO_BIN_EXE_wythoff"),
                &format!("solve chomp {bar}"),
                scratch.path(),
            )
        };
        println!("solve chomp {bar:<6} {:.3} s", seconds(solve));
    }
    Ok(())
}

fn reprinting() -> std::io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let sheet = |arguments: &str| {
        let arguments = format!("sheet {arguments} --force");
        run(env!("CARGO_BIN_EXE_wythoff"), &arguments, scratch.path());
    };
    write_class(300, scratch.path())?;
    sheet("--class class.txt --size 12x12 --count 4 --seed bench --out set");

    let one = seconds(|| sheet("--size 12x12 --count 4 --seed bench --out one"));
    let reprint = seconds(|| sheet("set/key.pdf --only 300 --out again"));
    println!("wythoff sheet, one sheet        {one:.3} s");
    println!(
        "one pupil from the key of 300   {reprint:.3} s  ({:.2} times one sheet)",
        reprint / one
    );
    Ok(())
}

fn main() -> std::io::Result<()> {
    let maker = Maker {
        locale: &Locale::new(&Lang::default()),
        languages: &Languages::default(),
        fonts: Fonts::built_in(),
        host: &AllCores,
    };

    let arguments: Vec<String> = std::env::args().collect();
    if arguments.iter().any(|argument| argument == "own-games") {
        return own_games();
    }
    if arguments.iter().any(|argument| argument == "marking") {
        return marking();
    }
    if arguments.iter().any(|argument| argument == "reprint") {
        return reprinting();
    }

    let mut named: Vec<&str> = KINDS.iter().map(|kind| kind.name).collect();
    named.retain(|name| arguments.iter().any(|argument| argument == name));
    generating(&maker, &named);
    if !named.is_empty() {
        return Ok(());
    }
    reprinting()?;
    own_games()?;
    marking()?;
    if Command::new("typst").arg("--version").output().is_err() {
        println!("Typst alone was not timed: `typst` is not on the path.");
        return Ok(());
    }
    whole_command(&maker)
}
