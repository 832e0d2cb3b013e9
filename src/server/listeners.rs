//! The sockets that follow players.

use std::collections::{HashMap, HashSet};

use super::command::{Socket, SocketId};
use crate::live::PlayerId;

#[derive(Default)]
pub struct Listeners {
    sockets: HashMap<PlayerId, Vec<Socket>>,
    players: HashMap<SocketId, PlayerId>,
    /// Those whose sockets are to be told of them again.
    changed: HashSet<PlayerId>,
}

impl Listeners {
    pub fn add(&mut self, socket: Socket, player: PlayerId) {
        self.remove(socket.id);
        self.players.insert(socket.id, player.clone());
        self.sockets.entry(player).or_default().push(socket);
    }

    /// Returns whom it followed.
    pub fn remove(&mut self, socket: SocketId) -> Option<PlayerId> {
        let player = self.players.remove(&socket)?;
        let sockets = self.sockets.get_mut(&player)?;
        sockets.retain(|other| other.id != socket);
        if sockets.is_empty() {
            self.sockets.remove(&player);
        }
        Some(player)
    }

    pub fn remove_all(&mut self, player: &PlayerId) -> Vec<Socket> {
        let sockets = self.sockets.remove(player).unwrap_or_default();
        for socket in &sockets {
            self.players.remove(&socket.id);
        }
        sockets
    }

    pub fn sockets_of(&self, player: &PlayerId) -> &[Socket] {
        self.sockets.get(player).map_or(&[], Vec::as_slice)
    }

    pub fn mark_changed(&mut self, player: &PlayerId) {
        if self.sockets.contains_key(player) {
            self.changed.insert(player.clone());
        }
    }

    pub fn has_changed(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn take_changed(&mut self, most: usize) -> Vec<PlayerId> {
        self.changed.extract_if(|_| true).take(most).collect()
    }
}
