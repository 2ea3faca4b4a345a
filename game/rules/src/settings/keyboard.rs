//! The player's keyboard layout: what each key writes.
//!
//! A plain binding is a place, so that walking stays under the same fingers on every layout. A
//! binding with Ctrl is a letter, so that undo is on Ctrl and whichever key writes a Z.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::{Binding, Input, Key};

/// The last letter of the Latin blocks. Keyboards of other scripts have the American letters
/// printed on them too, and programs go by those.
const LAST_LATIN: char = '\u{24f}';

/// What is known of the layout. Until anything is, it is the American one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keyboard {
    letters: BTreeMap<Key, char>,
}

impl Keyboard {
    /// Notes what a key writes when it is pressed alone. Returns whether that was unexpected.
    ///
    /// The number row and the number pad keep their digits, whatever they write.
    pub fn learn(&mut self, key: Key, letter: char) -> bool {
        let Some(american) = american_letter(key) else {
            return false;
        };
        let is_usable = letter <= LAST_LATIN && !letter.is_control() && !letter.is_whitespace();
        let letter = if is_usable { letter } else { american };
        let expected = self.letter(key);
        self.letters.insert(key, letter.to_ascii_lowercase());
        expected != self.letter(key)
    }

    /// The binding that a press stands for. With Ctrl, that is the American key of the same letter.
    pub fn binding_of(&self, pressed: Binding) -> Binding {
        match pressed.input {
            Input::Key(key) if pressed.ctrl => {
                let by_letter = self.letter(key).and_then(american_key);
                Binding::from(by_letter.unwrap_or(key)).with_ctrl(true)
            }
            _ => pressed,
        }
    }

    /// What is printed on the key of a binding, if it is a key that writes a letter or a sign.
    pub(crate) fn letter_of(&self, binding: Binding) -> Option<char> {
        let Input::Key(bound) = binding.input else {
            return None;
        };
        let own = american_letter(bound)?;
        let is_found_by_letter =
            binding.ctrl && Key::iter().any(|key| self.letter(key) == Some(own));
        match is_found_by_letter {
            true => Some(own),
            false => self.letter(bound),
        }
    }

    /// A key that is not known yet is taken to have swapped with the one that writes its American
    /// letter. That is how the French and German layouts differ from the American.
    fn letter(&self, key: Key) -> Option<char> {
        let own = american_letter(key)?;
        let swapped = || {
            let (&other, _) = self.letters.iter().find(|(_, letter)| **letter == own)?;
            american_letter(other)
        };
        self.letters
            .get(&key)
            .copied()
            .or_else(swapped)
            .or(Some(own))
    }
}

fn american_letter(key: Key) -> Option<char> {
    let letter = key.character()?;
    (!letter.is_ascii_digit()).then(|| letter.to_ascii_lowercase())
}

fn american_key(letter: char) -> Option<Key> {
    Key::iter().find(|&key| american_letter(key) == Some(letter))
}

#[cfg(test)]
mod tests {
    use overburden_data::{Action, text::Words};

    use super::*;
    use crate::settings::{Bindings, Context};

    /// The three rows of letters and signs, each from the left.
    fn layout(rows: &str) -> Keyboard {
        let mut keyboard = Keyboard::default();
        for (place, letter) in "qwertyuiop[]asdfghjkl;'zxcvbnm,./"
            .chars()
            .zip(rows.chars())
        {
            keyboard.learn(american_key(place).unwrap(), letter);
        }
        keyboard
    }

    const FRENCH: &str = "azertyuiop^$qsdfghjklmùwxcvbn,;:!";
    const DVORAK: &str = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
    const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю.";

    fn names(keyboard: &Keyboard) -> [String; 4] {
        [Action::WalkLeft, Action::Jump, Action::Undo, Action::Slot2]
            .map(|action| keyboard.name_of(Bindings::default().of(action)[0], Words::english()))
    }

    fn with_ctrl(keyboard: &Keyboard, place: Key) -> Vec<Action> {
        let pressed = Binding::from(place).with_ctrl(true);
        Bindings::default().actions(keyboard, pressed, Context::Play)
    }

    #[test]
    fn keys_are_named_by_what_they_write_but_digits_and_other_scripts_are_not() {
        let mut french = layout(FRENCH);
        french.learn(Key::Digit2, 'é');
        assert_eq!(names(&french), ["Q", "Z", "Ctrl+Z", "2"]);
        assert_eq!(names(&layout(DVORAK)), ["A", ",", "Ctrl+Z", "2"]);
        assert_eq!(names(&layout(RUSSIAN)), ["A", "W", "Ctrl+Z", "2"]);
        assert_eq!(french.name_of(Key::Quote.into(), Words::english()), "Ù");
    }

    #[test]
    fn undo_is_on_the_one_key_that_writes_z() {
        for (rows, place) in [
            (FRENCH, Key::KeyW),
            (DVORAK, Key::Slash),
            (RUSSIAN, Key::KeyZ),
        ] {
            let keyboard = layout(rows);
            let undoing = Key::iter().filter(|&key| with_ctrl(&keyboard, key) == [Action::Undo]);
            assert_eq!(Vec::from_iter(undoing), [place], "{rows}");
        }
    }

    #[test]
    fn walking_stays_in_its_place_while_ctrl_is_down() {
        assert_eq!(with_ctrl(&layout(FRENCH), Key::KeyA), [Action::WalkLeft]);
    }

    #[test]
    fn one_press_tells_of_both_keys_of_a_swap() {
        let mut keyboard = Keyboard::default();
        assert!(!keyboard.learn(Key::KeyD, 'd') && keyboard.learn(Key::KeyQ, 'a'));
        assert_eq!(names(&keyboard)[0], "Q");
        assert!(!keyboard.learn(Key::KeyA, 'q'));
    }
}
