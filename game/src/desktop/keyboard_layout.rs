//! Asks the system what each key writes. The window's toolkit tells that only of a key that is pressed.

use fyrox::keyboard::Key as Meaning;
use overburden_rules::settings::Keyboard;

use super::{System, keys::key_at, toolkit::place_of};

/// Teaches `keyboard` all that the system tells. That is nothing on macOS, or under Wayland without
/// an X server, where the layout is learnt from the keys that are pressed.
pub fn ask_for_layout(keyboard: &mut Keyboard) {
    for (scancode, letter) in letters().unwrap_or_default() {
        let meaning = Meaning::Character(letter.to_lowercase().collect::<String>().into());
        if let Some(place) = place_of(scancode)
            && let Some(key) = key_at(place, &meaning, System::default())
        {
            keyboard.learn(key, letter);
        }
    }
}

#[cfg(target_os = "linux")]
fn letters() -> Option<Vec<(u32, char)>> {
    use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart};
    use xkeysym::Keysym;

    /// An X server numbers its keys from this.
    const FIRST_KEY: u32 = 8;

    let (server, _) = x11rb::connect(None).ok()?;
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let device = ID::USE_CORE_KBD.into();
    let group = u8::from(server.xkb_get_state(device).ok()?.reply().ok()?.group);
    // The zeros would ask for parts of other tables.
    let (whole, partial, modifiers) = (MapPart::KEY_SYMS, 0u16.into(), 0u16.into());
    let request = server.xkb_get_map(
        device, whole, partial, 0, 0, 0, 0, 0, 0, 0, 0, modifiers, 0, 0, 0, 0, 0, 0,
    );
    let reply = request.ok()?.reply().ok()?;
    let keys = (u32::from(reply.first_key_sym)..).zip(reply.map.syms_rtrn?);
    let letters = keys.filter_map(|(code, key)| {
        // A key has a row of symbols for each of the layouts that the player switches between.
        let row = group.checked_rem(key.group_info & 0xf)?;
        let letter = match Keysym::new(*key.syms.get(usize::from(row) * usize::from(key.width))?) {
            Keysym::dead_circumflex => '^',
            Keysym::dead_acute => '´',
            Keysym::dead_grave => '`',
            Keysym::dead_diaeresis => '¨',
            Keysym::dead_tilde => '~',
            symbol => symbol.key_char()?,
        };
        Some((code.checked_sub(FIRST_KEY)?, letter))
    });
    Some(letters.collect())
}

#[cfg(windows)]
fn letters() -> Option<Vec<(u32, char)>> {
    use winsafe::{MapVirtualKey, co::MAPVK};

    /// No key that writes has a higher scancode.
    const LAST_KEY: u32 = 0x56;

    let letters = (1..=LAST_KEY).filter_map(|scancode| {
        let key = MapVirtualKey(scancode, MAPVK::VSC_TO_VK);
        // The high half only marks a dead key.
        let letter = MapVirtualKey(key, MAPVK::VK_TO_CHAR) & 0xffff;
        Some((scancode, char::from_u32(letter)?))
    });
    Some(letters.collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn letters() -> Option<Vec<(u32, char)>> {
    None
}
