//! The state machine: input goes to the top overlay or becomes an action, and then all that is
//! shown is brought up to date.

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::{Frame, layout::Position};

use super::{
    Mode,
    action::Action,
    chrome::Chrome,
    commands,
    context::{Message, UiContext},
    forms,
    input::Input,
    keymap::Key,
    offer,
    order::Order,
    overlays::{Next, Overlay},
    tabs::Tabs,
    view::View,
};
use crate::domain::{Error, Now, Result, Right};

pub struct Dashboard {
    pub ui: UiContext,
    tabs: Tabs,
    /// Input goes to the last, and drawing starts from the first.
    overlays: Vec<Box<dyn Overlay>>,
    chrome: Chrome,
    /// What to try again once a password has been given, and the proofs held before.
    awaiting_password: Option<(Request, usize)>,
    /// None when there has been none since the kiosk last went idle.
    last_input: Option<Timestamp>,
    /// What only the event loop can do.
    pub order: Option<Order>,
}

#[derive(Clone)]
enum Request {
    Input(Input),
    Action(Action),
}

impl Dashboard {
    pub fn new(ui: UiContext) -> Self {
        let mut dashboard = Self {
            ui,
            tabs: Tabs::default(),
            overlays: Vec::new(),
            chrome: Chrome::default(),
            awaiting_password: None,
            last_input: None,
            order: None,
        };
        if dashboard.ui.state().player_count() == 0 && dashboard.ui.mode != Mode::Kiosk {
            dashboard.overlays.push(Box::new(forms::player::welcome()));
        }
        dashboard.bring_up_to_date();
        dashboard
    }

    pub fn handle(&mut self, event: Event, now: Now) {
        if matches!(event, Event::Key(_) | Event::Paste(_) | Event::Mouse(_)) {
            self.last_input = Some(now.instant);
        }
        self.ui.session.now = now;
        let standing = self
            .ui
            .me()
            .map(|me| (self.ui.state()[me].id, self.ui.state().level(me)));
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key.into()),
            Event::Paste(text) => self.request(Request::Input(Input::Paste(text))),
            Event::Mouse(mouse) => self.point(mouse),
            _ => {}
        }
        self.bring_up_to_date();
        if let Some((me, (id, level))) = self.ui.me().zip(standing)
            && self.ui.state()[me].id == id
            && self.ui.state().level(me) > level
        {
            self.chrome
                .celebrate(self.ui.state().level(me), &self.ui.session.now);
        }
    }

    /// Takes in what other processes and finished jobs have done. Says whether the screen is out of date.
    pub fn tick(&mut self, now: Now) -> bool {
        let seen = |ui: &UiContext| {
            (
                ui.cache_key(),
                ui.timer().map(|it| {
                    (
                        it.puzzle,
                        it.watch.is_running(),
                        it.watch.elapsed(ui.session.now.instant).rounded(),
                    )
                }),
            )
        };
        let before = seen(&self.ui);
        self.ui.session.store.refresh(&now);
        self.ui.session.now = now;
        let went_idle = self.ui.mode == Mode::Kiosk && self.sign_out_if_idle();
        let is_moving = self.chrome.is_celebrating()
            || self
                .overlays
                .last()
                .is_some_and(|overlay| overlay.is_moving());
        self.bring_up_to_date();
        let has_new_model = self.tabs.get(self.ui.view.tab).needs_model() && self.ui.update_model();
        if has_new_model {
            self.bring_up_to_date();
        }
        went_idle || is_moving || has_new_model || seen(&self.ui) != before
    }

    pub fn perform(&mut self, action: Action) {
        self.bring_up_to_date();
        self.request(Request::Action(action));
        self.bring_up_to_date();
    }

    /// Lets each overlay save what it must, as before the program ends.
    pub fn put_aside(&mut self) {
        self.overlays
            .iter_mut()
            .for_each(|overlay| overlay.put_aside(&mut self.ui));
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let Some(body) = self.chrome.draw_header(frame, &self.ui) else {
            return;
        };
        let tab = self.tabs.get(self.ui.view.tab);
        let cover = self
            .overlays
            .iter()
            .rposition(|overlay| overlay.covers_all());
        if cover.is_none() {
            tab.draw(frame, body, &self.ui);
        }
        self.overlays[cover.unwrap_or(0)..]
            .iter_mut()
            .for_each(|overlay| overlay.draw(frame, body, &self.ui));
        let hints = self.overlays.last().map_or_else(
            || offer::hints(tab, &self.ui),
            |overlay| overlay.hints(&self.ui),
        );
        self.chrome.draw_footer(frame, &hints, &self.ui);
    }

    fn press(&mut self, key: Key) {
        self.ui.message = None;
        self.chrome.stop_celebrating();
        // These two work in a form too, and whatever the config file says.
        self.request(match key {
            _ if key.is_control('c') => Request::Action(Action::Quit),
            _ if key.is_control('z') => Request::Action(Action::Suspend),
            _ => Request::Input(Input::Key(key)),
        });
    }

    fn point(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        let rows = match mouse.kind {
            MouseEventKind::ScrollUp => -3,
            MouseEventKind::ScrollDown => 3,
            MouseEventKind::Down(MouseButton::Left) => 0,
            _ => return,
        };
        if let Some(overlay) = self.overlays.last_mut() {
            return overlay.scroll(rows);
        }
        self.ui.message = None;
        let tab = self.tabs.get(self.ui.view.tab);
        if rows == 0 {
            tab.panes().click(at);
        } else {
            tab.panes().scroll(at, rows);
        }
        tab.remember(&mut self.ui);
        self.ui.view.tab = self
            .chrome
            .tab_at(at)
            .filter(|_| rows == 0)
            .unwrap_or(self.ui.view.tab);
    }

    /// Carries out a request. One that lacks only a password gets a prompt, and then a second try.
    fn request(&mut self, request: Request) {
        match self.dispatch(&request) {
            Ok(next) => self.follow(next),
            Err(refusal) => match refusal
                .missing_right()
                .filter(|_| self.ui.mode != Mode::Kiosk)
            {
                Some(right) => {
                    self.awaiting_password = Some((request, self.ui.session.actor.proofs.len()));
                    self.overlays
                        .push(Box::new(forms::sign_in::password_for(right, &refusal)));
                }
                None => self.refuse(refusal),
            },
        }
    }

    fn dispatch(&mut self, request: &Request) -> Result<Next> {
        let tab = self.tabs.get(self.ui.view.tab);
        match (request, self.overlays.last_mut()) {
            (Request::Action(action), _) => commands::perform(*action, tab, &mut self.ui),
            (Request::Input(input), Some(overlay)) => overlay.input(input, &mut self.ui),
            (Request::Input(Input::Key(key)), None) => commands::press(*key, tab, &mut self.ui),
            (Request::Input(Input::Paste(text)), None) => commands::paste(text, &mut self.ui),
        }
    }

    fn follow(&mut self, next: Next) {
        if matches!(next, Next::Close)
            && let Some((_, held)) = self.awaiting_password.take()
        {
            self.ui.session.actor.proofs.truncate(held);
        }
        if matches!(
            next,
            Next::Close | Next::Replace(_) | Next::Perform(_) | Next::Proven { .. }
        ) {
            self.overlays.pop();
        }
        match next {
            Next::Stay | Next::Close => {}
            Next::Open(overlay) | Next::Replace(overlay) => self.overlays.push(overlay),
            Next::Perform(action) => self.perform(action),
            Next::Proven { lasting } => self.try_again(lasting),
            Next::SignOut => self.sign_out(),
            Next::Order(order) => self.order = Some(order),
        }
    }

    /// Somebody else's password allows the one request, and is then forgotten.
    fn try_again(&mut self, lasting: bool) {
        let Some((request, held)) = self.awaiting_password.take() else {
            return;
        };
        let held = if lasting {
            self.ui.session.actor.proofs.len()
        } else {
            held
        };
        self.bring_up_to_date();
        self.request(request);
        match &mut self.awaiting_password {
            Some((_, next_held)) => *next_held = held,
            None => self.ui.session.actor.proofs.truncate(held),
        }
    }

    fn refuse(&mut self, refusal: Error) {
        self.ui.message = Some(Message::Refused(refusal));
    }

    /// Also clears a sign-in that was left half done, which the next person could finish.
    fn sign_out_if_idle(&mut self) -> bool {
        let (now, limit) = (
            self.ui.session.now.instant,
            self.ui.state().settings.kiosk_idle.seconds(),
        );
        let is_long_ago = |last: &mut _| now.duration_since(*last).as_secs().abs() >= limit.into();
        let is_idle = self.last_input.take_if(is_long_ago).is_some();
        if is_idle {
            let notice = Message::Notice("Signed out after a while without a key.".into());
            let notice = self.ui.session.actor.player.map(|_| notice);
            self.sign_out();
            self.ui.message = notice;
        }
        is_idle
    }

    /// Leaves nothing of the player on the screen.
    fn sign_out(&mut self) {
        self.put_aside();
        self.ui.become_player(None, None);
        (self.chrome, self.ui.message) = (Chrome::default(), None);
        (self.overlays, self.tabs, self.ui.view) = (Vec::new(), Tabs::default(), View::default());
    }

    fn bring_up_to_date(&mut self) {
        let (state, actor) = (self.ui.state(), &self.ui.session.actor);
        if self.ui.mode == Mode::Kiosk {
            // The player may have been removed, or their password reset, from another seat.
            let is_in = self
                .ui
                .my_id()
                .is_some_and(|me| actor.has(state, Right::ActFor(me)));
            if !is_in && actor.player.is_some() {
                self.sign_out();
            }
            if !is_in && self.overlays.is_empty() {
                self.overlays
                    .push(Box::new(forms::sign_in::kiosk(&self.ui)));
            }
        } else if self.ui.me().is_none() {
            let only = state.only_player().map(|slot| state[slot].id);
            (self.ui.session.actor.player, self.ui.session.actor.chosen) = (only, only.is_some());
        }
        if let Some(updated) = self
            .overlays
            .last_mut()
            .map(|overlay| overlay.update(&mut self.ui))
        {
            updated
                .map(|next| self.follow(next))
                .unwrap_or_else(|refusal| self.refuse(refusal));
        }
        if let Some(notice) = self.ui.session.store.take_notices().pop() {
            self.ui.message = Some(Message::Notice(notice));
        }
        let tab = self.tabs.get(self.ui.view.tab);
        tab.refresh(&self.ui);
        tab.remember(&mut self.ui);
        self.chrome.refresh(&self.ui);
    }
}
