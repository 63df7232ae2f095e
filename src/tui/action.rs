//! The one list of what the dashboard can do. Keys, help, footer, palette and `docs/keys.md` all
//! come from it. Actions may share a key: the one that fits the selection gets it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Logging,
    Editing,
    Looking,
    Moving,
    Game,
    General,
}

impl Group {
    pub const ALL: [Self; 6] = [
        Self::Logging,
        Self::Editing,
        Self::Looking,
        Self::Moving,
        Self::Game,
        Self::General,
    ];

    pub fn title(self) -> &'static str {
        [
            "Logging",
            "Editing",
            "Looking",
            "Moving",
            "In a game",
            "General",
        ][self as usize]
    }
}

pub struct About {
    /// In the config file.
    pub name: &'static str,
    pub group: Group,
    pub default_keys: &'static [&'static str],
    /// In the footer.
    pub label: &'static str,
    pub help: &'static str,
}

macro_rules! actions {
    ($($group:ident { $($action:ident $name:literal $keys:tt $label:literal $help:literal)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Action { $($($action,)*)* }

        impl Action {
            pub const ALL: &[Self] = &[$($(Self::$action,)*)*];

            pub fn about(self) -> About {
                match self {
                    $($(Self::$action => About {
                        name: $name, group: Group::$group, default_keys: &$keys, label: $label, help: $help,
                    },)*)*
                }
            }
        }
    };
}

actions! {
    Logging {
        Solved        "solved"         ["s"]       "solved"    "Log a solve"
        Abandoned     "abandoned"      ["x"]       "abandon"   "Log giving up"
        Timer         "timer"          ["space"]   "timer"     "Start or pause the timer"
        CancelTimer   "cancel-timer"   ["c"]       "cancel timer" "Drop the timer without logging"
        Play          "play"           ["enter"]   "play"      "Play the TipOver board"
        OpenLink      "open-link"      ["o"]       "open link" "Open the puzzle's link"
        ToggleReview  "toggle-review"  ["r"]       "drop review" "Drop from review, or put back"
        Award         "award"          ["w"]       "award"     "Award XP"
        Undo          "undo"           ["u"]       "undo"      "Undo your last change, or move"
        Redo          "redo"           ["ctrl-r"]  "redo"      "Redo it"
    }
    Editing {
        AddPuzzle     "add-puzzle"     ["a"]       "add"       "Add a puzzle"
        AddPlayer     "add-player"     ["a"]       "add"       "Add a player"
        AddSet        "add-set"        ["a"]       "add"       "Add a set"
        EditPuzzle    "edit-puzzle"    ["e"]       "edit"      "Edit the puzzle"
        EditPlayer    "edit-player"    ["e"]       "edit"      "Edit the player, or reset their password"
        EditAttempt   "edit-attempt"   ["e"]       "correct"   "Correct the attempt"
        EditSet       "edit-set"       ["e"]       "edit"      "Edit the set"
        DeletePuzzle  "delete-puzzle"  ["d"]       "delete"    "Delete the puzzle"
        DeletePlayer  "delete-player"  ["d"]       "delete"    "Erase the player"
        DeleteAttempt "delete-attempt" ["d"]       "delete"    "Delete the attempt"
        DeleteSet     "delete-set"     ["d"]       "delete"    "Delete the set"
        ToggleInSet   "toggle-in-set"  ["+"]       "set"       "Put the puzzle in a set, or take it out"
        JoinPuzzles   "join-puzzles"   ["J"]       "join"      "Join a duplicate into the puzzle"
        JoinPlayers   "join-players"   ["J"]       "join"      "Join a duplicate into the player"
        AcceptTier    "accept-tier"    ["y"]       "accept tier" "Accept the suggested tier"
        Import        "import"         ["i"]       "import"    "Import a file"
        ExportGrid    "export-grid"    ["E"]       "export"    "Export the set's grid as CSV"
        Generate      "generate"       ["n"]       "new board" "Generate a TipOver board"
        StarterPack   "starter-pack"   ["B"]       "starter boards" "Add the 60 starter boards"
        Multiplier    "multiplier"     ["M"]       "multiplier" "Set the multiplier of an XP source"
        Settings      "settings"       [","]       "settings"  "Change the log's settings"
        Password      "password"       ["P"]       "password"  "Change your password"
    }
    Looking {
        Filter        "filter"         ["/"]       "filter"    "Filter by name as you type"
        ClearFilter   "clear-filter"   ["esc"]     "clear"     "Clear the filters"
        ByStatus      "by-status"      ["f"]       "status"    "Filter by status"
        ByTag         "by-tag"         ["t"]       "tag"       "Filter by tag"
        BySet         "by-set"         ["b"]       "by set"    "Filter by set"
        Sort          "sort"           ["S"]       "sort"      "Sort by the next column"
        Reverse       "reverse"        ["R"]       "reverse"   "Reverse the order"
        Period        "period"         ["m"]       "period"    "All time, this month or this week"
        ViewPlayer    "view-player"    ["v"]       "other player" "See another player's statistics"
        ShowStats     "show-stats"     ["enter"]   "stats"     "Show the player's statistics"
        ShowPuzzle    "show-puzzle"    ["enter"]   "show"      "Show it on the Puzzles tab"
    }
    Moving {
        Up            "up"             ["up", "k"]    "up"     "Up"
        Down          "down"           ["down", "j"]  "down"   "Down"
        Left          "left"           ["left", "h"]  "left"   "Left: the pane before"
        Right         "right"          ["right", "l"] "right"  "Right: the next pane"
        PageUp        "page-up"        ["pageup"]     "page up" "A page up"
        PageDown      "page-down"      ["pagedown"]   "page down" "A page down"
        Top           "top"            ["g", "home"]  "top"    "To the top"
        Bottom        "bottom"         ["G", "end"]   "bottom" "To the bottom"
        NextTab       "next-tab"       ["tab"]     "next tab"  "The next tab"
        PreviousTab   "previous-tab"   ["backtab"] "previous tab" "The tab before"
        Players       "players"        ["1"]       "Players"   "The Players tab"
        Puzzles       "puzzles"        ["2"]       "Puzzles"   "The Puzzles tab"
        Stats         "stats"          ["3"]       "Stats"     "The Stats tab"
        Today         "today"          ["4"]       "Today"     "The Today tab"
        Difficulty    "difficulty"     ["5"]       "Difficulty" "The Difficulty tab"
        Club          "club"           ["6"]       "Club"      "The Club tab"
    }
    Game {
        Go            "go"             ["enter", "space"] "go" "Start the clock, or pause it"
        Hint          "hint"           ["i"]       "hint"      "A hint; a win is then with help"
        Restart       "restart"        ["r"]       "restart"   "Back to the start; the clock runs on"
        GiveUp        "give-up"        ["x"]       "give up"   "Give up, and see the solution"
        Leave         "leave"          ["esc", "q"] "leave"    "Leave; the game waits for you"
    }
    General {
        SwitchPlayer  "switch-player"  ["p"]       "player"    "Switch player; in the kiosk, sign out"
        Palette       "palette"        [":"]       "commands"  "Find a command by name"
        Help          "help"           ["?"]       "help"      "This help"
        Suspend       "suspend"        ["ctrl-z"]  "suspend"   "Suspend to the shell"
        Quit          "quit"           ["q", "ctrl-c"] "quit"  "Quit; all is saved already"
    }
}

impl Action {
    /// What a game takes, besides its own group.
    pub const ALSO_IN_A_GAME: [Self; 6] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Undo,
        Self::Help,
    ];

    pub fn in_group(group: Group) -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(move |action| action.about().group == group)
    }

    /// Whether one key for both would leave one of them out of reach.
    pub fn competes_with(self, other: Self) -> bool {
        let is_for_games = |action: Self| action.about().group == Group::Game;
        let apart = |game, rest| {
            is_for_games(game) && !is_for_games(rest) && !Self::ALSO_IN_A_GAME.contains(&rest)
        };
        self.about().default_keys != other.about().default_keys
            && !apart(self, other)
            && !apart(other, self)
    }
}
