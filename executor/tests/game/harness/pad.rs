//! Turns a bot's steps for the keys and the mouse into those for a gamepad.

use super::State;

/// With the right stick right over, the aim is at the end of a tool's reach.
const REACH: f64 = 96.0;
const DEAD_ZONE: f64 = 0.2;

/// It panics at any step that it has no gamepad's form for, so that no key slips through.
pub fn on_a_pad(step: &str, state: &State) -> String {
    let trigger = |button| {
        if button == "left" {
            "RightTrigger2"
        } else {
            "LeftTrigger2"
        }
    };
    match Vec::from_iter(step.split_whitespace())[..] {
        ["wait" | "pad", _] => step.to_owned(),
        ["keydown", "KeyA"] => "stick left -1 0".to_owned(),
        ["keydown", "KeyD"] => "stick left 1 0".to_owned(),
        ["keyup", "KeyA" | "KeyD"] => "stick left 0 0".to_owned(),
        ["keydown", "KeyW"] => "paddown South".to_owned(),
        ["keyup", "KeyW"] => "padup South".to_owned(),
        ["press", button] => format!("paddown {}", trigger(button)),
        ["release", button] => format!("padup {}", trigger(button)),
        ["key", key] if key.starts_with("Digit") => {
            let (wanted, selected): (u64, _) =
                (key[5..].parse().unwrap(), state.number("selected"));
            let is_usable = |slot: &u64| state["hotbar"][*slot as usize - 1]["available"] == true;
            let presses = (wanted.min(selected)..wanted.max(selected))
                .filter(is_usable)
                .count();
            let bumper = if wanted > selected {
                "RightTrigger"
            } else {
                "LeftTrigger"
            };
            format!("pad {bumper}; ").repeat(presses)
        }
        ["move", target] => {
            let (x, y) = target
                .strip_prefix("world:")
                .and_then(|it| it.split_once(','))
                .unwrap();
            let [x, y]: [f64; 2] = [x, y].map(|it| it.parse().unwrap());
            let far = x.hypot(y).max(0.1);
            let lean = (DEAD_ZONE + (1.0 - DEAD_ZONE) * far / REACH).min(1.0);
            format!(
                "stick right {:.3} {:.3}; wait 45",
                x / far * lean,
                -y / far * lean
            )
        }
        _ => panic!("a gamepad cannot do {step:?}"),
    }
}
