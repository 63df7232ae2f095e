//! The headers that are known to name a role.

use crate::exchange::Role;

/// The rank from which a header alone is not enough, and the cells must fit the role too.
const DOUBTFUL: usize = 1000;

/// A header's claim that its column has a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The role that is claimed.
    pub role: Role,
    /// Of two columns that claim one role, that with the lower rank wins.
    pub rank: usize,
}

impl Claim {
    /// A claim that outranks every header in the vocabulary.
    pub(super) fn certain(role: Role) -> Self {
        Self { role, rank: 0 }
    }

    /// A claim that holds only if the cells fit the role.
    pub(super) fn doubtful(role: Role) -> Self {
        Self {
            role,
            rank: DOUBTFUL,
        }
    }

    /// Whether the claim holds only if the cells fit the role.
    pub fn is_doubtful(self) -> bool {
        self.rank >= DOUBTFUL
    }
}

/// The headers for one role, in lower case and without spaces. Each list has the surest first.
struct Entry {
    role: Role,
    sure: &'static [&'static str],
    doubtful: &'static [&'static str],
}

#[rustfmt::skip]
const VOCABULARY: &[Entry] = &[
    Entry {
        role: Role::Player,
        sure: &[
            "player", "playername", "student", "studentname", "pupil", "pupilname", "user",
            "username", "handle", "member", "solver", "participant", "learner", "person", "who",
            "fullname", "firstname", "givenname", "forename", "lastname", "surname", "familyname",
            "姓名", "学生", "用户", "用户名", "spieler", "schüler", "joueur", "élève", "jugador",
            "alumno", "ученик",
        ],
        doubtful: &[],
    },
    Entry {
        role: Role::Puzzle,
        sure: &[
            "puzzle", "puzzlename", "puzzletitle", "problemname", "problemtitle", "questionname",
            "questiontitle", "title", "challengename", "exercisename", "taskname", "problem",
            "question", "exercise", "challenge", "task", "kata", "problems", "questions", "puzzles",
            "slug", "titleslug", "题目", "题目名称", "名称", "标题", "题名", "问题", "aufgabe",
            "rätsel", "titel", "problème", "exercice", "titre", "problema", "ejercicio", "título",
            "задача", "название",
        ],
        doubtful: &[],
    },
    Entry {
        role: Role::Outcome,
        sure: &[
            "outcome", "solved", "issolved", "completed", "complete", "done", "finished", "passed",
            "result", "verdict", "status", "correct", "是否完成", "完成", "完成情况", "状态",
            "结果", "gelöst", "ergebnis", "résolu", "statut", "resuelto", "estado", "статус",
        ],
        doubtful: &["success", "accepted", "ac", "state", "progress", "check", "checked"],
    },
    Entry {
        role: Role::Time,
        sure: &[
            "timetaken", "timespent", "duration", "elapsed", "elapsedtime", "solvetime",
            "solvingtime", "timesolve", "timecomplete", "timeused", "completiontime", "time",
            "用时", "耗时", "时长", "时间", "dauer", "zeit", "durée", "temps", "tiempo", "время",
        ],
        doubtful: &[],
    },
    Entry {
        role: Role::Tier,
        sure: &[
            "tier", "difficulty", "difficultylevel", "难度", "schwierigkeit", "difficulté",
            "dificultad", "сложность",
        ],
        doubtful: &["level", "diff", "rating"],
    },
    Entry {
        role: Role::Date,
        sure: &[
            "datesolved", "solveddate", "solvedate", "datecompleted", "completeddate",
            "completiondate", "datedone", "datefinished", "solvedon", "solvedat", "completedon",
            "completedat", "firstsolved", "date", "lastsolved", "timestamp", "datetime", "完成日期",
            "完成时间", "日期", "datum", "fecha", "дата",
        ],
        doubtful: &[
            "when", "day", "at", "attemptedon", "submitted", "submittedat", "lastattempt",
            "lastattempted",
        ],
    },
    Entry {
        role: Role::Tags,
        sure: &[
            "tags", "tag", "topic", "topics", "topictags", "relatedtopics", "category",
            "categories", "pattern", "patterns", "theme", "themes", "datastructure",
            "datastructures", "ds", "algorithm", "algorithms", "algo", "technique", "concept",
            "concepts", "标签", "分类", "类型", "知识点", "thema",
        ],
        doubtful: &[],
    },
    Entry {
        role: Role::Link,
        sure: &[
            "url", "problemlink", "problemurl", "questionlink", "questionurl", "link", "links",
            "链接", "题目链接", "lien",
        ],
        doubtful: &[],
    },
    Entry {
        role: Role::Note,
        sure: &[
            "note", "notes", "comment", "comments", "remark", "remarks", "reflection", "takeaway",
            "takeaways", "approach", "insight", "learnings", "thoughts", "备注", "笔记", "思路",
            "notiz", "notizen", "notas",
        ],
        doubtful: &[],
    },
    Entry {
        role: Role::Id,
        sure: &[
            "id", "problemid", "puzzleid", "questionid", "problemnumber", "puzzlenumber",
            "questionnumber", "problemno", "questionno", "pno", "qno", "qid", "frontendid",
            "number", "no", "num", "nr", "题号", "编号", "sno", "srno", "slno", "index", "序号",
        ],
        doubtful: &[],
    },
];

/// The claim of the first known header that `matches` accepts.
pub fn look_up(matches: impl Fn(&str) -> bool) -> Option<Claim> {
    for entry in VOCABULARY {
        let role = entry.role;
        if let Some(index) = entry.sure.iter().position(|known| matches(known)) {
            return Some(Claim {
                role,
                rank: index + 1,
            });
        }
        if let Some(index) = entry.doubtful.iter().position(|known| matches(known)) {
            return Some(Claim {
                role,
                rank: DOUBTFUL + index,
            });
        }
    }
    None
}
