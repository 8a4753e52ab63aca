//! The settings of a set that is also done on screen.

use crate::input::{Fields, Parse, Written};
use crate::problem::{Problem, msg};

/// With what a sheet's link adds, its QR code can still be read at 25 mm.
const LONGEST_ADDRESS: usize = 200;

/// Any of these may be left open.
#[derive(Clone, Debug, Default)]
pub struct HomeworkSettings {
    pub page: Option<bool>,
    pub address: Option<PageAddress>,
    /// Whether pupils may check their answers as they go.
    pub check: Option<bool>,
    pub hints: Option<bool>,
}

impl HomeworkSettings {
    pub fn read(fields: &mut Fields) -> Self {
        Self {
            page: fields.get("homework"),
            address: fields.get("address"),
            check: fields.get("homework-check"),
            hints: fields.get("homework-hints"),
        }
    }

    pub fn write(&self, out: &mut Written) {
        out.put("homework", self.page);
        out.put("address", self.address.as_ref().map(|address| &address.0));
        out.put("homework-check", self.check);
        out.put("homework-hints", self.hints);
    }

    /// These, with `others` for those that are left open.
    pub fn or(self, others: Self) -> Self {
        Self {
            page: self.page.or(others.page),
            address: self.address.or(others.address),
            check: self.check.or(others.check),
            hints: self.hints.or(others.hints),
        }
    }

    /// A setting that only makes sense for the page asks for the page.
    pub fn is_wanted(&self) -> bool {
        let is_implied = self.address.is_some() || self.has_checks() || self.has_hints();
        self.page.unwrap_or(is_implied)
    }

    pub fn has_checks(&self) -> bool {
        self.check == Some(true)
    }

    pub fn has_hints(&self) -> bool {
        self.hints == Some(true)
    }
}

/// Where the homework page will be put.
#[derive(Clone, Debug)]
pub struct PageAddress(String);

impl Parse for PageAddress {
    fn parse(text: &str) -> Result<Self, Problem> {
        // An address that is copied while a sheet is open ends in that sheet's own link.
        let address = text.trim().split('#').next().unwrap_or_default();

        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        let is_web = ["http", "https"].contains(&scheme.to_lowercase().as_str());
        let has_host = rest.starts_with(|c: char| c.is_alphanumeric() || c == '[');
        if !is_web || !has_host || rest.contains(char::is_control) {
            return Err(Problem::unreadable(msg!("bad-address", text = text)));
        }

        let address = address.replace(' ', "%20");
        if address.len() > LONGEST_ADDRESS {
            return Err(msg!("long-address", limit = LONGEST_ADDRESS).into());
        }
        Ok(Self(address))
    }
}

impl PageAddress {
    /// These are printed, so they are a stored format. `homework/address.js` reads them.
    pub fn link_to(&self, set: &str, sheet: usize) -> String {
        format!("{}#v=1&set={set}&sheet={sheet}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_it_is_copied_from_a_browser() {
        let link = |text: &str| PageAddress::parse(text).map(|address| address.link_to("AB", 7));

        let wanted = "https://example.org/week%203.html?x=1#v=1&set=AB&sheet=7";
        assert_eq!(
            link(" https://example.org/week 3.html?x=1#sheet=2 ").unwrap(),
            wanted
        );
        for bad in [
            "example.org/a.html",
            "file:///a.html",
            "javascript://x",
            "https://",
            "",
        ] {
            assert_eq!(link(bad).unwrap_err().message.id, "bad-address", "{bad}");
        }
        let long = format!("https://example.org/{}", "a".repeat(200));
        assert_eq!(link(&long).unwrap_err().message.id, "long-address");
    }
}
