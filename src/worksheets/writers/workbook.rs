//! The mark book as xlsx, with totals, percentages and averages.
//!
//! It is one plain worksheet, so it comes from fixed templates. rust_xlsxwriter reads the clock,
//! which the engine in a browser does not have.

use askama::Template;
use itertools::Itertools;

use super::archive::zipped;
use super::mark_book::{MarkBook, MarkRow};
use crate::locale::Locale;
use crate::problem::msg;

/// The zip file's comment, which is lost as soon as a spreadsheet saves the file.
const UNTOUCHED: &str = "An empty mark book from wythoff";
const UNTOUCHED_WITH_MARKS: &str = "A mark book that wythoff has filled from receipts";
const TEXT_WIDTH: usize = 60;
/// The row under the headings.
const FIRST_ROW: usize = 2;
const CLASS_COLUMN: &str = "B";

const FIXED_PARTS: [(&str, &str); 4] = [
    (
        "[Content_Types].xml",
        include_str!("../../../templates/workbook/types.xml"),
    ),
    (
        "_rels/.rels",
        include_str!("../../../templates/workbook/package-links.xml"),
    ),
    (
        "xl/_rels/workbook.xml.rels",
        include_str!("../../../templates/workbook/links.xml"),
    ),
    (
        "xl/styles.xml",
        include_str!("../../../templates/workbook/styles.xml"),
    ),
];

/// In the order of `styles.xml`.
#[derive(Clone, Copy)]
enum CellStyle {
    Heading = 1,
    Words,
    Mark,
    Total,
    Percentage,
    AverageLabel,
    Average,
    AveragePercentage,
    Writing,
}

enum CellContent {
    Empty,
    /// Never taken for a formula, a number or a date.
    Text(String),
    Number(usize),
    /// With its value, if it has one. A phone's preview works out no formula.
    Formula(String, Option<f64>),
}

struct WorkbookCell {
    address: String,
    style: u8,
    content: CellContent,
}

#[derive(Template)]
#[template(path = "workbook/worksheet.xml")]
struct WorksheetXml {
    /// How many columns stay in sight, and the first cell that does not.
    frozen: (usize, String),
    widths: Vec<usize>,
    rows: Vec<Vec<WorkbookCell>>,
    /// A range of cells, the most that each may hold, and what to say otherwise.
    limits: Vec<(String, u64, String)>,
}

#[derive(Template)]
#[template(path = "workbook/workbook.xml")]
struct WorkbookXml {
    name: String,
}

pub fn is_blank_workbook(file: &[u8]) -> bool {
    file.ends_with(UNTOUCHED.as_bytes())
}

/// Whether it is just as marking left it, and so can be made again.
pub fn is_untouched_workbook(file: &[u8]) -> bool {
    file.ends_with(UNTOUCHED_WITH_MARKS.as_bytes())
}

impl MarkBook {
    pub fn workbook(&self, locale: &Locale) -> Vec<u8> {
        // A worksheet's name is short, and may not have most signs.
        let name = locale.say(&msg!("file-marks"));
        let name = name.chars().filter(|c| c.is_alphanumeric() || *c == ' ');
        let name: String = name.take(31).collect();

        let workbook = WorkbookXml { name }.to_string();
        let worksheet = self.worksheet(locale).to_string();
        let mut parts = FIXED_PARTS.to_vec();
        parts.push(("xl/workbook.xml", &workbook));
        parts.push(("xl/worksheets/sheet1.xml", &worksheet));

        let files = parts.iter().map(|&(name, text)| (name, text.as_bytes()));
        let has_work = self.rows.iter().any(|row| !row.marks.is_empty());
        zipped(
            &files.collect_vec(),
            if has_work {
                UNTOUCHED_WITH_MARKS
            } else {
                UNTOUCHED
            },
        )
    }

    fn worksheet(&self, locale: &Locale) -> WorksheetXml {
        let mut headings = self.headings().map(str::to_owned).collect_vec();
        headings.extend(self.total.1.map(|_| locale.say(&msg!("mark-book-percent"))));

        let mut widths = headings.iter().map(|text| width_of(text)).collect_vec();
        headings.extend_from_slice(&self.texts);
        widths.resize(headings.len(), TEXT_WIDTH);
        let name_column = self.labels.len() - 2;
        for row in &self.rows {
            widths[name_column] = widths[name_column].max(width_of(&row.name));
            widths[1] = widths[1].max(width_of(&row.class));
        }

        let heading = |text: &String| (CellStyle::Heading, CellContent::text(text));
        let mut rows = vec![headings.iter().map(heading).collect_vec()];
        for (sheet, number) in self.rows.iter().zip(FIRST_ROW..) {
            rows.push(self.pupil_row(sheet, number));
        }
        // A gap keeps the averages in their place when the pupils are sorted.
        rows.push(Vec::new());
        for class in self.classes().into_iter().map(Some).chain([None]) {
            rows.push(self.average_row(class, rows.len() + 1, locale));
        }

        let questions = self.questions.iter().zip(self.labels.len()..);
        let limits = questions.filter_map(|(&(_, marks), column)| {
            let advice = locale.say(&msg!("mark-book-range", marks = marks?));
            Some((self.range(column), marks?, advice))
        });
        WorksheetXml {
            frozen: (name_column + 1, address(name_column + 1, FIRST_ROW)),
            widths,
            rows: rows.into_iter().zip(1..).map(addressed).collect(),
            limits: limits.collect(),
        }
    }

    fn classes(&self) -> Vec<&str> {
        let classes = self.rows.iter().map(|row| row.class.as_str());
        classes.filter(|class| !class.is_empty()).unique().collect()
    }

    /// A pupil with no marks has no total, and so does not pull the averages down.
    fn pupil_row(&self, sheet: &MarkRow, row: usize) -> Vec<(CellStyle, CellContent)> {
        let mut cells = vec![(CellStyle::Mark, CellContent::Number(sheet.number))];
        if self.has_classes {
            cells.push((CellStyle::Words, CellContent::text(&sheet.class)));
        }
        cells.push((CellStyle::Words, CellContent::text(&sheet.name)));
        cells.push(match sheet.levels.parse() {
            Ok(level) => (CellStyle::Mark, CellContent::Number(level)),
            Err(_) => (CellStyle::Mark, CellContent::text(&sheet.levels)),
        });

        let first = address(cells.len(), row);
        for question in 0..self.questions.len() {
            let mark = sheet
                .mark(question)
                .map(|mark| CellContent::Number(mark as usize));
            cells.push((CellStyle::Mark, mark.unwrap_or(CellContent::Empty)));
        }
        let marks = format!("{first}:{}", address(cells.len() - 1, row));
        let total = address(cells.len(), row);

        let sum = format!(r#"IF(COUNT({marks})=0,"",SUM({marks}))"#);
        let scored = self.scores(sheet);
        cells.push((
            CellStyle::Total,
            CellContent::Formula(sum, scored[self.questions.len()]),
        ));
        if let Some(most) = self.total.1 {
            let share = format!(r#"IF(ISNUMBER({total}),{total}/{most},"")"#);
            cells.push((
                CellStyle::Percentage,
                CellContent::Formula(share, scored[self.questions.len() + 1]),
            ));
        }

        cells.extend(
            sheet
                .texts
                .iter()
                .map(|text| (CellStyle::Writing, CellContent::text(text))),
        );
        cells
    }

    /// What a row's cells come to: each question, the total, and the percentage.
    fn scores(&self, sheet: &MarkRow) -> Vec<Option<f64>> {
        let marks = (0..self.questions.len()).map(|question| sheet.mark(question));
        let marks = marks
            .chain([sheet.total()])
            .map(|marks| Some(marks? as f64));
        let share = sheet
            .total()
            .zip(self.total.1)
            .map(|(total, most)| total as f64 / most as f64);
        marks.chain([share]).collect()
    }

    /// For one class, or for everyone.
    fn average_row(
        &self,
        class: Option<&str>,
        row: usize,
        locale: &Locale,
    ) -> Vec<(CellStyle, CellContent)> {
        let mut labels = vec![""];
        labels.extend(self.has_classes.then(|| class.unwrap_or_default()));
        let word = locale.say(&msg!("mark-book-average"));
        labels.extend([word.as_str(), ""]);
        let label = |text: &str| (CellStyle::AverageLabel, CellContent::text(text));
        let mut cells = labels.into_iter().map(label).collect_vec();

        let mut styles = vec![CellStyle::Average; self.questions.len() + 1];
        styles.extend(self.total.1.map(|_| CellStyle::AveragePercentage));
        let rows = self
            .rows
            .iter()
            .filter(|sheet| class.is_none_or(|class| sheet.class == class));
        let scores = rows.map(|sheet| self.scores(sheet)).collect_vec();
        for (column, style) in styles.into_iter().enumerate() {
            let values = scores.iter().filter_map(|row| row[column]).collect_vec();
            let mean =
                (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64);

            let marks = self.range(cells.len());
            // AVERAGEIF would read a class such as "5*" as a pattern.
            let is_in_class = format!("({}={CLASS_COLUMN}{row})", self.range(1));
            let average = match class {
                Some(_) => format!(
                    "SUMPRODUCT({is_in_class}*1,{marks})/SUMPRODUCT({is_in_class}*ISNUMBER({marks}))"
                ),
                None => format!("AVERAGE({marks})"),
            };
            cells.push((
                style,
                CellContent::Formula(format!(r#"IFERROR({average},"")"#), mean),
            ));
        }
        cells
    }

    /// The pupils' cells in a column.
    fn range(&self, column: usize) -> String {
        let last = FIRST_ROW + self.rows.len() - 1;
        format!("{}:{}", address(column, FIRST_ROW), address(column, last))
    }
}

impl CellContent {
    fn text(text: &str) -> Self {
        if text.is_empty() {
            return Self::Empty;
        }
        // The format writes a character as `_x0041_`, so a name that looks like that is escaped.
        Self::Text(text.replace("_x", "_x005F_x"))
    }
}

fn addressed((cells, row): (Vec<(CellStyle, CellContent)>, usize)) -> Vec<WorkbookCell> {
    let cell = |(column, (style, content)): (usize, (CellStyle, CellContent))| WorkbookCell {
        address: address(column, row),
        style: style as u8,
        content,
    };
    cells.into_iter().enumerate().map(cell).collect()
}

/// Such as `AB7`, for a column counted from 0 and a row counted from 1.
fn address(column: usize, row: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    match column / 26 {
        0 => format!("{}{row}", letter(column)),
        group => format!("{}{}{row}", letter(group - 1), letter(column)),
    }
}

/// In widths of a digit.
fn width_of(text: &str) -> usize {
    (text.chars().count() + 4).clamp(9, 44)
}
