use std::path::Path;

use super::ClassList;
use crate::locale::{Lang, Languages, Locale};

fn assert_has(text: &str, wanted: &[&str]) {
    for words in wanted {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
}

fn data(name: &str) -> Vec<u8> {
    std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/data")
            .join(name),
    )
    .unwrap()
}

const NAMES: [&str; 3] = ["Éloïse ABADIE", "Jean-Noël D’ŒUVRAY", "João DA SILVA"];
const TABLE: &str = "Nom;Prénom;Né(e) le\nABADIE;Éloïse;01/03/2014\nD’ŒUVRAY;Jean-Noël;04/03/2014\nDA SILVA;João;05/03/2014\n";

fn names(bytes: impl AsRef<[u8]>, columns: &[&str]) -> Result<Vec<String>, String> {
    let columns: Vec<String> = columns.iter().map(|&column| column.to_owned()).collect();
    let list = ClassList::read(bytes.as_ref(), "list", &columns, &Languages::default())
        .map_err(|problems| Locale::new(&Lang::default()).report(&problems, false))?;
    Ok(list.pupils.into_iter().map(|pupil| pupil.name).collect())
}

#[test]
fn ordinary_forms_give_the_same_names() {
    let texts = [
        TABLE.to_owned(),
        TABLE.replace(';', ","),
        TABLE.replace(';', "|"),
        TABLE.replace(';', " ; "),
        TABLE.replace('\n', "\r"),
        TABLE.replace('\n', "\r\n;;\r\n"),
        TABLE.replace("Nom;Prénom", "LAST_NAME;first name"),
        TABLE.replace("Nom;Prénom", "Nom de l’élève;Pre\u{301}nom(s)"),
        TABLE
            .replace("É", "E\u{301}")
            .replace("ABADIE", "\"ABA\u{200B}DIE\u{A0}\u{7}\""),
        format!("\u{FEFF}sep=;\n{TABLE}"),
        format!("Élèves;;\nClasse de 5e B, 2026\n\n{TABLE}Total;;3\n"),
        format!("{}\n", NAMES.join("\n\n")),
        format!("Classe de 5e B\n- {}", NAMES.join("\n2. ")),
        format!("My class\n\n{}", NAMES.join("\n")),
        TABLE.replace("Nom;Prénom", "Legal Surname;Preferred Forename"),
        format!("Élève,Classe\n{},5B", NAMES.join(" ,5B\n")),
        NAMES
            .iter()
            .zip(1..)
            .map(|(name, number): (_, u8)| format!("{number}\t{name}\tp@example.org\n"))
            .collect(),
    ];
    let old = encoding_rs::WINDOWS_1252.encode(TABLE).0.into_owned();
    let wide = format!("\u{FEFF}{}", TABLE.replace(';', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let workbooks = ["class.xlsx", "class.ods"].map(data);
    for form in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([old, wide])
        .chain(workbooks)
    {
        assert_eq!(
            names(&form, &[]).unwrap(),
            NAMES,
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn one_column_is_kept_as_typed() {
    assert_eq!(
        names("Pupil 1\nÉlève 2\nStudent 3\n", &[]).unwrap(),
        ["Pupil 1", "Élève 2", "Student 3"]
    );
    assert_eq!(
        names("Name\nMARTIN, Léa\nROY, Zoé\n", &[]).unwrap(),
        ["MARTIN, Léa", "ROY, Zoé"]
    );
}

#[test]
fn notes_and_dates_are_never_taken_for_names_nor_pupils_for_headings() {
    assert_eq!(
        names("Léa Martin,2012-03-04\nTom Roy\n", &[]).unwrap(),
        ["Léa Martin", "Tom Roy"]
    );
    assert_eq!(
        names("Pupils\nLéa Martin,2012-03-04\nTom Roy,2012-05-06\n", &[]).unwrap(),
        ["Léa Martin", "Tom Roy"]
    );
    assert_has(
        &names("Name\nLéa Martin,dyslexia\nTom Roy\n", &[]).unwrap_err(),
        &["--name-columns"],
    );
    assert_eq!(
        names("Ann,Lee\nTom,Roy\nJo,Child\nSam,Fox\n", &["1", "2"])
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn doubt_is_reported_and_settled_by_naming_columns() {
    let bare = TABLE.split_once('\n').unwrap().1;
    assert_has(
        &names(bare.replace("ABADIE", "Abadie"), &[]).unwrap_err(),
        &["1 (“Abadie”)", "--name-columns"],
    );
    assert_eq!(names(bare, &["2", "1"]).unwrap(), NAMES);
    assert_eq!(
        names(
            TABLE.replace("Nom;Prénom", "Apellido;Nombre"),
            &["nombre", "apellido"]
        )
        .unwrap(),
        NAMES
    );
}

#[test]
fn a_list_that_cannot_be_used_names_the_cause() {
    assert_has(&names("", &[]).unwrap_err(), &["no names"]);
    assert_has(
        &names("Name\n\"Léa\nZoé\nTom\n", &[]).unwrap_err(),
        &["line 2", "never closed"],
    );
    assert_has(
        &names("Name,Level\nLéa,2\nZoé,7\n", &[]).unwrap_err(),
        &["line 3", "`7`"],
    );
    assert_has(
        &names("PK\x03\x04broken", &[]).unwrap_err(),
        &["xlsx or ods"],
    );
    assert_has(&names("Léa\n".repeat(3001), &[]).unwrap_err(), &["3000"]);
}

/// The names, and the warnings.
fn read(bytes: impl AsRef<[u8]>) -> (Vec<String>, String) {
    let list = ClassList::read(bytes.as_ref(), "list", &[], &Languages::default()).unwrap();
    let warnings = Locale::new(&Lang::default()).report(&list.warnings, false);
    (
        list.pupils.into_iter().map(|pupil| pupil.name).collect(),
        warnings,
    )
}

#[test]
fn rows_that_are_not_pupils_are_skipped_and_named() {
    let headings = "First name,Surname,Email,Quiz\n";
    let pupils = "Ann,Lee,a@x.org,8\nTom,Roy,t@x.org,9\nZoé,Fox,z@x.org,\n";
    for (row, name) in [
        ("Overall average,,,8.5", "Overall average"),
        ("Out of,,,10", "Out of"),
        ("Red,group,,", "Red group"),
        ("Test,Student,,", "Test Student"),
        ("#N/A,#N/A,,", "#N/A #N/A"),
        ("3 pupils,,,", "3 pupils"),
        ("Printed on 12/09/2026,,,", "Printed on"),
    ] {
        for list in [
            format!("{headings}{pupils}{row}"),
            format!("{headings}{row}\n{pupils}"),
        ] {
            let (names, warnings) = read(&list);
            assert_eq!(names, ["Ann Lee", "Tom Roy", "Zoé Fox"], "{list}");
            assert_has(&warnings, &[name, "was skipped"]);
        }
    }

    let (names, warnings) = read(format!(
        "{headings}{pupils}\nFirst name,Surname,Left at\n{pupils}"
    ));
    assert_eq!(names.len(), 3);
    assert_has(&warnings, &["“Tom Roy” again"]);
}

#[test]
fn pupils_who_look_odd_are_kept() {
    let list =
        "First name,Surname,Email\nAnn,Lee,a@x.org\nAnn,Lee,b@x.org\nTom,Roy,t@x.org\nNew,Pupil,\n";
    assert_eq!(
        read(list),
        (
            ["Ann Lee", "Ann Lee", "Tom Roy", "New Pupil"]
                .map(String::from)
                .into(),
            String::new()
        )
    );
    assert_eq!(read(format!("{list}\nSukarno,,")).0.len(), 5);
    assert_eq!(
        read("Name,\nAnn Lee,Absent\nTom Roy,Glasses").0,
        ["Ann Lee", "Tom Roy"]
    );
    assert_eq!(
        read("Tom Baker,\nAmy Lee,new pupil").0,
        ["Tom Baker", "Amy Lee"]
    );
    assert_eq!(
        read("Nom;Prénom;Classe\nTOTAL;Anne;CM1\nROY;Tom;CM1")
            .0
            .len(),
        2
    );
    assert_has(
        &read("Name,Mark\nAnn,5\nTom,7\nAverage,6\nMax,7").1,
        &["“Max”"],
    );
    assert_eq!(read("Amina\nChild\nTom\nMax").0.len(), 4);

    let (names, warnings) = read("Amina\nLéa\nTom\nLéa 2");
    assert_eq!(names.len(), 4);
    assert_has(&warnings, &["“Léa 2”", "was read as a pupil"]);
}

#[test]
fn the_name_is_found_among_other_names() {
    for list in [
        "Nom élève;Nom d'usage élève;Prénom élève\nROY;;Tom\nLEE;;Ann",
        "Premier prénom*;Deuxième prénom;Nom de famille*\nTom;Jo;ROY\nAnn;;LEE",
        "name\tlongName\tforeName\nRoyTom\tROY\tTom\nLeeAnn\tLEE\tAnn",
        "Pupil,,Level\nTom,ROY,1\nAnn,LEE,2",
        "Tom;ROY\nAnn;LEE",
    ] {
        assert_eq!(read(list).0, ["Tom ROY", "Ann LEE"], "{list}");
    }
}

#[test]
fn a_column_that_is_not_used_draws_a_warning() {
    assert_has(
        &read("Name,Set\nAnn,1\nTom,3").1,
        &["“Set”", "looks like levels"],
    );
    assert_has(
        &read("Name,Language\nAnn,Arabic\nTom,French").1,
        &["“Language”", "ignored"],
    );
}

#[test]
fn markup_recipes_and_stray_quotation_marks_are_refused() {
    for markup in [
        "<?xml version=\"1.0\"?>\n<a>Ann</a>",
        "<table><tr><td>Ann",
        "[{\"name\": \"Ann\"}]",
        "title = \"Week 3\"\r\nlevel = 2",
        "# Saved by the studio\n[[puzzles]]\nkind = \"map\"",
    ] {
        assert_has(&names(markup, &[]).unwrap_err(), &["not a list of names"]);
    }
    assert_has(
        &names("Name\n\"Ann\nTom\n\"Léa\nZoé", &[]).unwrap_err(),
        &["line 2", "never closed"],
    );
}

/// Each has a cell in the last row and column, and so billions of empty ones.
#[test]
fn a_stray_cell_far_down_a_workbook_is_skipped() {
    for name in ["stray.xlsx", "stray.ods"] {
        let (names, warnings) = read(data(name));
        assert_eq!(names, ["Ann Lee", "Tom Roy"]);
        assert_has(&warnings, &["“oops”, far below"]);
    }
}

#[test]
fn a_name_is_never_cut() {
    for list in [
        "Name;Vorname;Klasse\nROY;Tom;7b\nLEE;Ann;7b",
        "Apellidos,Nombre\nROY,Tom\nLEE,Ann",
        "Code,Student Last,Student First Middle,Major\n1,ROY,Tom,MATH\n2,LEE,Ann,PHYS",
        "Nom;Prénom;Nombre\nROY;Tom;12\nLEE;Ann;14",
    ] {
        assert_eq!(read(list).0, ["Tom ROY", "Ann LEE"], "{list}");
    }
    assert_eq!(
        read("Amina Diallo\nMartin, Léa\nTom Baker").0,
        ["Amina Diallo", "Martin, Léa", "Tom Baker"]
    );
    assert_eq!(
        read("First name,Notes\nAnn,Absent\nTom,Glasses").0,
        ["Ann", "Tom"]
    );

    for list in [
        "Name;Rufname\nRoy;Tom\nLee;Ann",
        "Name;Rufname\nBEN TAHAR;Idris\nLE FLOC;Suzon",
        "Imię,Id,Surname\ntom,1,roy\nann,2,lee",
        "Voornaam;Tussenvoegsel;Achternaam\nJan;van;Eyck\nAnn;;Lee",
        "Amina Diallo\nVan Eyck, Jan\nTom Baker",
        "Amina\nLéa, Dyslexia\nTom",
        "Nombre;Primer apellido;Segundo apellido\nMaría José;García;López\nJuan;de la Cruz;",
        "Name,,\nTom Baker,,Amy Lee\nJo Cox,,Al Fox",
        "Student,First name,Last name\nTom Baker,Sue,Baker\nAmy Lee,Jo,Lee",
    ] {
        assert_has(&names(list, &[]).unwrap_err(), &["--name-columns"]);
    }
}

#[test]
fn staff_and_leavers_are_skipped_and_named() {
    let (names, warnings) = read(
        "Name,Role,Enrolment status\nAnn Lee,Student,Active\nGreta Lind,Non-editing teacher,Active\n\
         Omar Said,TA,Active\nTom Roy,Student,Withdrawn\nZoé Page,,",
    );
    assert_eq!(names, ["Ann Lee", "Zoé Page"]);
    assert_has(
        &warnings,
        &[
            "“Greta Lind”, is marked as staff",
            "“Omar Said”",
            "“Tom Roy”, is marked as having left",
        ],
    );

    for status in [
        "Not left",
        "Staff child",
        "Transferred in",
        "Sortie autorisée",
        "Avec AESH",
    ] {
        assert_eq!(
            read(format!("Name,Status\nAnn Lee,\nTom Roy,{status}"))
                .0
                .len(),
            2,
            "{status}"
        );
    }
    assert_eq!(
        read("Nom;Rôle\nAnn Lee;Enseignante\nTom Roy;Enseignant")
            .0
            .len(),
        2
    );
}

#[test]
fn a_guess_at_the_encoding_is_said_and_skips_nobody() {
    assert_has(
        &read(encoding_rs::WINDOWS_1252.encode(TABLE).0).1,
        &["Windows-1252"],
    );
    assert_has(
        &names(encoding_rs::MACINTOSH.encode(TABLE).0, &[]).unwrap_err(),
        &["not in UTF-8"],
    );
    assert_eq!(read(TABLE).1, "");

    let (names, warnings) = read("First name,Last name\nTom,Roy\nLÃ©a,Martin\nJÃ¶rg,MÃ¼ller");
    assert_eq!(names.len(), 3);
    assert_has(
        &warnings,
        &["“LÃ©a Martin”, has accents", "“JÃ¶rg MÃ¼ller”, has accents"],
    );
}

#[test]
fn names_on_one_line_are_a_list() {
    assert_eq!(
        names("Léa, Tom, Inès, Hugo", &[]).unwrap(),
        ["Léa", "Tom", "Inès", "Hugo"]
    );
    assert_eq!(
        names("Léa Martin, Tom Baker", &[]).unwrap(),
        ["Léa Martin", "Tom Baker"]
    );
}

#[test]
fn a_number_before_every_name_is_no_part_of_it() {
    let list = "1 Léa Martin\n2 Tom Baker\n3 Zoé Petit\n3 pupils";
    assert_eq!(
        names(list, &[]).unwrap(),
        ["Léa Martin", "Tom Baker", "Zoé Petit"]
    );
}

#[test]
fn a_list_of_contacts_gives_each_pupil_once() {
    let list = "Pupil,Parent\nLéa Martin,Anne\nLéa Martin,Paul\nTom Baker,Sue\nTom Baker,Joe\nZoé Petit,Luc";
    assert_eq!(
        names(list, &[]).unwrap(),
        ["Léa Martin", "Tom Baker", "Zoé Petit"]
    );
}

#[test]
fn a_line_that_may_be_a_teacher_a_school_or_several_pupils_is_named() {
    for odd in ["Mrs Patel", "Hillside School", "\"Tom, Amy, Jo\""] {
        let list = format!("Name\nLéa Martin\n{odd}\nZoé Petit");
        let list = ClassList::read(list.as_bytes(), "list", &[], &Languages::default()).unwrap();
        let warnings = Locale::new(&Lang::default()).report(&list.warnings, false);
        assert_has(&warnings, &[odd.trim_matches('"'), "unlike the others"]);
    }
}
