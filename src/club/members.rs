//! A club: who is in it, and who may come in. The database holds it as JSON. A refusal changes nothing.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::tournament::TournamentSummary;
use crate::coach::ExerciseKind;
use crate::live::{ClubCode, PlayerId, Refusal, RefusalCode, Role, RoomId};

pub const MOST_MEMBERS: usize = 1_000;
const MOST_APPLICANTS: usize = 200;
const MOST_SCREENS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// That of the player who first joined as this member, unless a member has that already.
    pub id: PlayerId,
    /// A host who does not play may have none.
    pub name: String,
    /// `None` for someone who has no device.
    pub player: Option<PlayerId>,
    pub is_host: bool,
    pub is_bot: bool,
}

/// Someone who waits for the host's word. With a member's name, they ask to be that member on another device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Applicant {
    pub player: PlayerId,
    pub name: String,
    pub is_bot: bool,
}

/// The lesson or puzzle that the host last sent everyone to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub kind: ExerciseKind,
    pub id: String,
    /// In milliseconds since 1970. It tells this from the same task set again.
    #[serde(default)]
    pub set: u64,
    #[serde(default)]
    pub done: Vec<PlayerId>,
}

/// One that is being played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubGame {
    pub id: RoomId,
    pub names: [String; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Admitted,
    Waiting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Club {
    pub code: ClubCode,
    pub name: String,
    pub members: Vec<Member>,
    /// Those who have left or been removed, so that their names can still be taken out of old results.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former: Vec<Member>,
    pub applicants: Vec<Applicant>,
    pub screens: Vec<PlayerId>,
    /// Whoever has the code is admitted until then, in milliseconds since 1970.
    pub open_until: u64,
    /// The latest last.
    pub tournaments: Vec<TournamentSummary>,
    pub games: Vec<ClubGame>,
    pub task: Option<Task>,
}

fn name_taken() -> Refusal {
    RefusalCode::NameTaken.because("another member has that name")
}

fn require_name(name: &str) -> Result<(), Refusal> {
    if name.is_empty() { Err(RefusalCode::Malformed.because("name: a member needs one")) } else { Ok(()) }
}

impl Member {
    fn role(&self) -> Role {
        if self.is_host { Role::Host } else { Role::Member }
    }
}

impl Club {
    /// Milliseconds for which a club is opened.
    pub const OPEN_TIME: u64 = 3 * 3_600_000;
    /// The `open_until` of a club that is kept open. JavaScript can hold this number.
    pub const ALWAYS: u64 = (1 << 53) - 1;

    pub fn new(code: ClubCode, name: String, host: PlayerId, hosts_name: String, time: u64) -> Club {
        let host =
            Member { id: host.clone(), name: hosts_name, player: Some(host), is_host: true, is_bot: false };
        Club {
            code,
            name,
            members: vec![host],
            former: Vec::new(),
            applicants: Vec::new(),
            screens: Vec::new(),
            open_until: time + Club::OPEN_TIME,
            tournaments: Vec::new(),
            games: Vec::new(),
            task: None,
        }
    }

    pub fn member(&self, id: &PlayerId) -> Result<&Member, Refusal> {
        Ok(&self.members[self.index_of(id)?])
    }

    pub fn member_of(&self, player: &PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player.as_ref() == Some(player))
    }

    pub fn named(&self, name: &str) -> Option<&Member> {
        let name = name.to_lowercase();
        self.members.iter().find(|member| member.name.to_lowercase() == name)
    }

    pub fn role_of(&self, player: &PlayerId) -> Option<Role> {
        let of_member = self.member_of(player).map(Member::role);
        of_member.or(self.screens.contains(player).then_some(Role::Screen))
    }

    /// What each player is to the club. Someone who waits to be let in is nothing yet.
    pub fn memberships(&self) -> HashMap<&PlayerId, Option<Role>> {
        let applicants = self.applicants.iter().map(|applicant| (&applicant.player, None));
        let screens = self.screens.iter().map(|screen| (screen, Some(Role::Screen)));
        let members =
            self.members.iter().filter_map(|member| Some((member.player.as_ref()?, Some(member.role()))));
        applicants.chain(screens).chain(members).collect()
    }

    /// A closed club does not say whether a name is taken. `spare_id` is for a member who cannot have their player's.
    pub fn join(
        &mut self,
        applicant: Applicant,
        is_returning: bool,
        spare_id: PlayerId,
        time: u64,
    ) -> Result<Admission, Refusal> {
        match self.member_of(&applicant.player) {
            Some(member) if member.name.is_empty() && !applicant.name.is_empty() => {
                self.rename(&member.id.clone(), applicant.name)?
            }
            Some(_) => {}
            None if self.screens.contains(&applicant.player) => {
                return Err(RefusalCode::Forbidden.because("a big screen can change nothing"));
            }
            None if time < self.open_until && !is_returning => {
                self.add(Some(applicant.player), applicant.name, applicant.is_bot, spare_id)?
            }
            None => return self.apply(applicant).map(|()| Admission::Waiting),
        }
        Ok(Admission::Admitted)
    }

    pub fn add(
        &mut self,
        player: Option<PlayerId>,
        name: String,
        is_bot: bool,
        spare_id: PlayerId,
    ) -> Result<(), Refusal> {
        require_name(&name)?;
        if self.named(&name).is_some() {
            return Err(name_taken());
        }
        if self.members.len() >= MOST_MEMBERS {
            return Err(RefusalCode::Full.because(format!("a club has at most {MOST_MEMBERS} members")));
        }
        self.applicants.retain(|applicant| Some(&applicant.player) != player.as_ref());
        let id = player.clone().filter(|id| self.index_of(id).is_err()).unwrap_or(spare_id);
        self.members.push(Member { id, name, player, is_host: false, is_bot });
        Ok(())
    }

    /// Returns the member as they were, if the applicant has taken their place.
    pub fn admit(&mut self, player: &PlayerId, spare_id: PlayerId) -> Result<Option<Member>, Refusal> {
        // One careless tap would otherwise hand the club to whoever typed the host's name.
        if self.named(&self.applicant(player)?.name).is_some_and(|member| member.is_host) {
            return Err(RefusalCode::NameTaken.because("a host moves to another device by their player card"));
        }
        self.let_in(player, spare_id)
    }

    /// For the server's operator, when a host has lost their key. One who waits is first let in, even in a host's place.
    pub fn make_host(&mut self, player: &PlayerId, spare_id: PlayerId) -> Result<Option<Member>, Refusal> {
        let before = if self.member_of(player).is_some() { None } else { self.let_in(player, spare_id)? };
        let members = self.members.iter_mut().filter(|member| member.player.as_ref() == Some(player));
        members.for_each(|member| member.is_host = true);
        Ok(before)
    }

    fn applicant(&self, player: &PlayerId) -> Result<&Applicant, Refusal> {
        let applicant = self.applicants.iter().find(|applicant| applicant.player == *player);
        applicant.ok_or_else(|| RefusalCode::UnknownMember.because("nobody with that id waits to be let in"))
    }

    fn let_in(&mut self, player: &PlayerId, spare_id: PlayerId) -> Result<Option<Member>, Refusal> {
        let Applicant { name, is_bot, .. } = self.applicant(player)?.clone();
        let Some(before) = self.named(&name).cloned() else {
            return self.add(Some(player.clone()), name, is_bot, spare_id).map(|()| None);
        };
        let index = self.index_of(&before.id)?;
        self.members[index].player = Some(player.clone());
        self.turn_away(player);
        Ok(Some(before))
    }

    pub fn turn_away(&mut self, player: &PlayerId) {
        self.applicants.retain(|applicant| applicant.player != *player);
    }

    pub fn rename(&mut self, id: &PlayerId, name: String) -> Result<(), Refusal> {
        let index = self.index_of(id)?;
        require_name(&name)?;
        if self.named(&name).is_some_and(|other| other.id != *id) {
            return Err(name_taken());
        }
        self.members[index].name = name;
        Ok(())
    }

    pub fn set_host(&mut self, id: &PlayerId, is_host: bool) -> Result<(), Refusal> {
        let index = self.index_of(id)?;
        if !is_host {
            self.require_another_host(id)?;
        } else if self.members[index].player.is_none() {
            return Err(RefusalCode::NotNow.because("a host needs a device"));
        }
        self.members[index].is_host = is_host;
        Ok(())
    }

    pub fn remove(&mut self, id: &PlayerId) -> Result<Member, Refusal> {
        let index = self.index_of(id)?;
        self.require_another_host(id)?;
        let member = self.members.remove(index);
        if member.player.is_some() && !self.former.contains(&member) {
            self.former.insert(0, member.clone());
            self.former.truncate(MOST_MEMBERS);
        }
        Ok(member)
    }

    /// The oldest gives way.
    pub fn add_screen(&mut self, player: PlayerId) {
        self.screens.insert(0, player);
        self.screens.truncate(MOST_SCREENS);
    }

    fn apply(&mut self, applicant: Applicant) -> Result<(), Refusal> {
        require_name(&applicant.name)?;
        self.turn_away(&applicant.player);
        if self.applicants.len() >= MOST_APPLICANTS {
            return Err(RefusalCode::Full.because(format!("at most {MOST_APPLICANTS} can wait to be let in")));
        }
        self.applicants.push(applicant);
        Ok(())
    }

    fn require_another_host(&self, id: &PlayerId) -> Result<(), Refusal> {
        let has_another = self.members.iter().any(|member| member.is_host && member.id != *id);
        if has_another {
            Ok(())
        } else {
            Err(RefusalCode::NotNow.because("a club needs a host, so make another first"))
        }
    }

    fn index_of(&self, id: &PlayerId) -> Result<usize, Refusal> {
        let index = self.members.iter().position(|member| member.id == *id);
        index.ok_or_else(|| RefusalCode::UnknownMember.because(format!("the club has no member {id}")))
    }
}
