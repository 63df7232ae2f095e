//! A log in which lines are typed.

use jiff::SignedDuration;
use tempfile::TempDir;

use crate::{
    app::{
        Session, Stop,
        entry::{self, Catalog, Entered, LineError, Preview, Reading},
    },
    domain::{Actor, Front, PlayerId, Points},
    store::{Location, Store},
    testing::now,
};

/// A log with one player, who is at a terminal.
pub struct Typist {
    pub session: Session,
    pub player: PlayerId,
    _folder: TempDir,
}

impl Typist {
    /// A log in which these lines were logged a month ago.
    pub fn after(lines: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let location = Location::new(&folder.path().join("log.ron"));
        let store = Store::open(location, &now()).unwrap();
        let mut session = Session::new(store, Actor::at(Front::CommandLine), now());
        let name = "Madam".parse().unwrap();
        let player =
            session.set_up(|draft| Ok(draft.add_player(name, Points::default(), Vec::new())));
        session.seat(Some(player), None);
        let mut typist = Self {
            session,
            player,
            _folder: folder,
        };
        typist.wait_days(-30);
        for line in lines {
            typist.enter(line).unwrap();
        }
        typist.wait_days(30);
        typist
    }

    pub fn wait_days(&mut self, days: i64) {
        self.session.now.instant += SignedDuration::from_hours(24 * days);
    }

    pub fn read(&self, line: &str) -> Result<Reading, LineError> {
        let catalog = Catalog::of(self.session.state());
        entry::read(&self.session, &catalog, self.player, line)
    }

    /// The preview, `? ` and the options of a doubt, or `✗ ` and the words that are the trouble.
    pub fn says(&self, line: &str) -> String {
        match self.read(line) {
            Ok(Reading::Sure(plan)) => {
                let preview = Preview::of(&self.session, self.player, &plan);
                preview.unwrap().in_words()
            }
            Ok(Reading::Doubt(doubt)) => {
                let options: Vec<String> =
                    doubt.options.into_iter().map(|(words, _)| words).collect();
                format!("? {}", options.join(" | "))
            }
            Err(trouble) => format!("✗ {}", &line[trouble.span]),
        }
    }

    /// Saves a line, with its name as typed. Returns its preview, and what was saved.
    pub fn enter(&mut self, line: &str) -> Result<(Preview, Entered), Stop> {
        let reading = self.read(line).map_err(|trouble| trouble.error)?;
        let plan = entry::settle(&self.session, reading, true)?;
        let preview = Preview::of(&self.session, self.player, &plan)?;
        let entered = entry::save(&mut self.session, self.player, &plan)?;
        Ok((preview, entered))
    }
}
