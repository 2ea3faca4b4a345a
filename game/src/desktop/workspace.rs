//! Whether the window is on a workspace that is not shown. Under X11 the toolkit does not tell.

use fyrox::window::Window;

pub struct Workspaces {
    #[cfg(target_os = "linux")]
    server: Option<x11rb::rust_connection::RustConnection>,
}

#[cfg(target_os = "linux")]
impl Workspaces {
    pub fn new() -> Self {
        Self {
            server: x11rb::connect(None).ok().map(|(server, _)| server),
        }
    }

    /// A window manager unmaps such a window, or marks it as not in the normal state.
    pub fn hides(&self, window: &Window) -> Option<bool> {
        use x11rb::protocol::xproto::{ConnectionExt, MapState};

        const NORMAL_STATE: u32 = 1;

        // Under Wayland the id is an address, which names no X window.
        let (server, id) = (
            self.server.as_ref()?,
            u32::try_from(u64::from(window.id())).ok()?,
        );
        let is_mapped = server
            .get_window_attributes(id)
            .ok()?
            .reply()
            .ok()?
            .map_state
            == MapState::VIEWABLE;
        let name = server
            .intern_atom(false, b"WM_STATE")
            .ok()?
            .reply()
            .ok()?
            .atom;
        let state = server
            .get_property(false, id, name, name, 0, 1)
            .ok()?
            .reply()
            .ok()?;
        let state = state.value32().and_then(|mut values| values.next());
        Some(!is_mapped || state.is_some_and(|state| state != NORMAL_STATE))
    }
}

/// The other systems report such a window as covered or minimised.
#[cfg(not(target_os = "linux"))]
impl Workspaces {
    pub fn new() -> Self {
        Self {}
    }

    pub fn hides(&self, _: &Window) -> Option<bool> {
        None
    }
}
