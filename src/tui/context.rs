//! What every tab and overlay works on: the log, who is acting, the time and the view.

use super::{
    Mode,
    action::Action,
    config::Config,
    jobs::{Job, Jobs},
    keymap::Keymap,
    theme::Theme,
    view::View,
};
use crate::{
    app::{Session, Viewer},
    domain::{
        Actor, AttemptDetails, Day, Draft, Error, Front, Now, Op, PlayerId, PlayerSlot, Proof,
        PuzzleSlot, PuzzleUid, Result, Right, State, Tier,
    },
    insight::{Calibration, Trials},
    store::{Store, Timer, Version},
};

pub struct UiContext {
    pub session: Session,
    pub mode: Mode,
    pub view: View,
    pub theme: Theme,
    pub keymap: Keymap,
    pub jobs: Jobs,
    /// Shown until the next key.
    pub message: Option<Message>,
    model: Option<(Version, Calibration)>,
    fitting: Option<Job<(Version, Calibration)>>,
}

pub enum Message {
    Done(String),
    Notice(String),
    Refused(Error),
}

/// Changes whenever anything that the active player sees of the log may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CacheKey {
    version: Version,
    player: Option<PlayerSlot>,
    is_coach: bool,
    today: Day,
}

impl UiContext {
    pub fn new(store: Store, now: Now, mode: Mode, config: Config, jobs: Jobs) -> Self {
        let actor = Actor::at(if mode == Mode::Kiosk {
            Front::Kiosk
        } else {
            Front::Dashboard
        });
        let Config { theme, keymap, .. } = config;
        let (view, message, model, fitting) = (View::default(), None, None, None);
        Self {
            session: Session { store, actor, now },
            mode,
            view,
            theme,
            keymap,
            jobs,
            message,
            model,
            fitting,
        }
    }

    pub fn state(&self) -> &State {
        self.session.store.state()
    }

    /// What the active player may see.
    pub fn viewer(&self) -> Viewer<'_> {
        self.session.viewer()
    }

    /// The time of the key or the tick that is being handled.
    pub fn now(&self) -> &Now {
        &self.session.now
    }

    /// The log on disk, for reading.
    pub fn store(&self) -> &Store {
        &self.session.store
    }

    pub fn today(&self) -> Day {
        self.session.now.today(self.state().settings.day_end)
    }

    /// The active player.
    pub fn me(&self) -> Option<PlayerSlot> {
        self.session.actor.slot(self.state())
    }

    pub fn my_id(&self) -> Option<PlayerId> {
        self.me().map(|slot| self.state()[slot].id)
    }

    pub fn timer(&self) -> Option<&Timer> {
        self.session.store.live_state().of(self.my_id()?)
    }

    pub fn cache_key(&self) -> CacheKey {
        let is_coach = self.session.actor.coach(self.state()).is_some();
        CacheKey {
            version: self.session.store.version(),
            player: self.me(),
            is_coach,
            today: self.today(),
        }
    }

    /// Forgets every password given before.
    pub fn become_player(&mut self, player: Option<PlayerId>, proof: Option<Proof>) {
        self.session.actor = Actor {
            player,
            chosen: player.is_some(),
            proofs: proof.into_iter().collect(),
            ..Actor::at(self.session.actor.front)
        };
        self.view.stats_of = None;
    }

    /// Whose undo stack it is depends on the password, so that is needed before anything else.
    pub fn require_sign_in(&self) -> Result<()> {
        self.my_id().map_or(Ok(()), |me| {
            self.session.actor.require(self.state(), Right::ActFor(me))
        })
    }

    pub fn key(&self, action: Action) -> String {
        self.keymap.first(action)
    }

    /// Saves a change, and says what it did.
    pub fn commit<T>(&mut self, build: impl FnOnce(&mut Draft) -> Result<T>) -> Result<T> {
        let mut changed = false;
        let made = self
            .session
            .store
            .commit(&self.session.actor, &self.session.now, |draft| {
                build(draft).inspect(|_| changed = !draft.is_empty())
            })?;
        let change = self
            .session
            .store
            .ledger()
            .history()
            .last()
            .filter(|_| changed);
        self.say(change.map_or("Nothing changed".into(), |change| {
            format!("Saved: {}", self.state().describe(&change.ops))
        }));
        Ok(made)
    }

    pub fn commit_op(&mut self, op: Op) -> Result<()> {
        self.commit(|draft| {
            draft.push(op);
            Ok(())
        })
    }

    /// Says what it earned, and returns those words.
    pub fn log_attempt(
        &mut self,
        player: PlayerId,
        puzzle: PuzzleUid,
        effort: AttemptDetails,
    ) -> Result<String> {
        let xp = |state: &State| state.player_slot(player).map_or(0, |slot| state[slot].xp);
        let (before, time) = (
            xp(self.state()),
            effort
                .time
                .map(|time| format!(" ({})", time.rounded().in_words())),
        );
        self.session.store.log_attempt(
            &self.session.actor,
            &self.session.now,
            player,
            effort,
            |_| Ok(puzzle),
        )?;
        let what = self
            .session
            .store
            .ledger()
            .history()
            .last()
            .map(|change| self.state().describe(&change.ops));
        let gain = Some(xp(self.state()) - before)
            .filter(|&gain| gain != 0)
            .map(|gain| format!(" {gain:+} XP."));
        let [what, time, gain] = [what, time, gain].map(Option::unwrap_or_default);
        let words = format!("{what}{time}.{gain}");
        self.say(&words);
        Ok(words)
    }

    pub fn say(&mut self, done: impl Into<String>) {
        self.message = Some(Message::Done(done.into()));
    }

    /// The latest fit of the model. It may be a few changes behind the log.
    pub fn model(&self) -> Option<&Calibration> {
        self.model_version()
            .and(self.model.as_ref())
            .map(|(_, model)| model)
    }

    pub fn model_version(&self) -> Option<Version> {
        let version = self.model.as_ref().map(|(version, _)| *version);
        version.filter(|version| version.generation == self.session.store.version().generation)
    }

    /// The model's tier for the puzzle, where that differs from its label.
    pub fn better_tier(&self, puzzle: PuzzleSlot) -> Option<Tier> {
        self.model()?
            .assess(puzzle)
            .better_than(self.state()[puzzle].tier)
    }

    /// Starts a fit if the model is behind and none is running. Says whether a new model came in.
    pub fn update_model(&mut self) -> bool {
        let earlier = self.model_version();
        self.model = Job::finish(&mut self.fitting).or(self.model.take());
        let version = self.session.store.version();
        let is_free = self.fitting.is_none() && !self.jobs.is_fitting();
        if is_free && self.model_version() != Some(version) {
            let trials = Trials::of(self.state());
            self.fitting = Some(
                self.jobs
                    .start_fit(move || (version, Calibration::fit(trials))),
            );
            self.model = Job::finish(&mut self.fitting).or(self.model.take());
        }
        self.model_version() != earlier
    }
}
