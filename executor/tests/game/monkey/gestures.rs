//! What the monkey may do next, with the odds of each.
//!
//! Evenly random input hardly ever gets into a shop, so a gesture is a few steps that lead
//! somewhere, with blanks in braces that are filled in at random.

/// This is not a replay step. It has the designer change the data.
pub const EDIT: &str = "edit";
/// This is not a replay step. It presses Escape until no window, hold or placement is left.
pub const BACK_TO_PLAY: &str = "back";

pub type Gestures = &'static [(u32, &'static str)];

/// These single steps also cut into the middle of other gestures.
pub const SINGLE_STEPS: Gestures = &[
    (8, "key {key}"),
    (2, "keydown {key}"),
    (4, "keyup {down}"),
    (4, "key {digit}"),
    (3, "key Escape"),
    (5, "move {screen}"),
    (2, "click {screen} {button}"),
    (2, "click {slot} {button}"),
    (1, "press {button}"),
    (3, "release {button}"),
    (2, "wheel {notches}"),
    (1, "wheel {pixels} px"),
    (2, "blur"),
    (4, "pad {pad}"),
    (1, "stick {stick} {axis} {axis}"),
    (1, "unplug"),
    (1, "wait {few}"),
];

pub const ANYWHERE: Gestures = &[
    (3, "give {item} {count} {quality}"),
    (1, "gold {gold}"),
    (
        2,
        "stick right {axis} {axis}; paddown {trigger}; stick right {axis} {axis}; wait {few}; unplug",
    ),
    (
        2,
        "pad {dpad}; pad South; pad {dpad}; pad {pad}; stick left {axis} {axis}; unplug",
    ),
    (1, "back"),
];

/// These change things that no save holds: the data, the window's size and the console.
pub const UNSAVED: Gestures = &[
    (3, "edit"),
    (
        1,
        "resize {size}; click {screen}; move {slot}; key {key}; resize 1280 720",
    ),
    (
        1,
        "key Backquote; type {typed}; key Enter; key {arrow}; key Backquote",
    ),
];

pub const PLAY: Gestures = &[
    (7, "key Tab"),
    (7, "goto Merchant; key Space"),
    (2, "goto {node}"),
    (1, "goto Shovel; key F8"),
    (
        1,
        "unlock furnace; unlock press; key Tab; move item:{machine}; key Digit1; key Tab; key Digit1; click world:26,-2; click world:26,-2",
    ),
    (
        3,
        "goto Clearing; unlock furnace; unlock press; key Tab; move item:{machine}; key Digit1; key Tab; key Digit1; click world:26,-2; click world:26,-2",
    ),
    (
        3,
        "unlock belt; unlock lift; unlock wall; key Tab; move {entry}; key Digit2; key Tab; key Digit2; drag {near} {near}",
    ),
    // A belt runs out of the first chest and into the second, and one of them is then opened.
    (
        6,
        "goto Clearing; unlock belt; give {box} 2; key Tab; move item:belt; key Digit2; move {boxes}; key Digit1; key Tab; \
         key Digit1; click world:-64,0; click world:-24,0; key Digit2; drag world:-52,4 world:-36,4; give {goods} {many}; give {goods} {many}; click {chest}",
    ),
    (4, "goto Clearing; give {goods} {many}; click {chest}"),
    (1, "goto Clearing; key KeyV; click {chest} right"),
    (
        1,
        "give {light} 3; key Tab; move {boxes}; key Digit1; key Tab; key Digit1; click {near}; click {near} {button}",
    ),
    (1, "move {slot}; key KeyG"),
    (1, "give {gear} 25; give {item} 99"),
    (
        3,
        "give {gear} 1 {quality}; key Tab; keydown ShiftLeft; click {stack}; keyup ShiftLeft",
    ),
    (5, "keydown {walk}; wait {few}; key KeyW; keyup {down}"),
    (
        6,
        "move {near}; press {button}; move {near}; move {far}; release {pressed}",
    ),
    (4, "key {digit}; click {near} {button}"),
    (3, "key {digit}; drag {near} {far} {button}"),
    (2, "fill {material} {rectangle}"),
    (
        3,
        "fill {loose} 14 -14 12 12; move world:20,-6; press right; move {near}; move {near}; release right",
    ),
    (
        1,
        "fill coal 14 -14 14 14; move world:20,-6; press right; move world:0,0; release right",
    ),
    (1, "goto {node}; fill {loose} -6 0 12 12; wait {few}"),
    (
        1,
        "goto Bucket1; fill dirt -12 9 24 20; goto Bucket2; fill dirt -12 9 24 20; fill dirt -12 9 24 20; \
         goto Bucket3; give copper_ingot 30; click world:0,20",
    ),
    (
        2,
        "keydown ControlLeft; key KeyZ; key {redo}; keyup ControlLeft",
    ),
    (3, "click {slot}; move {screen}; click {slot}"),
    (2, "click {slot}; click {near}"),
    (2, "move {slot}; press left; move {slot}; release left"),
];

/// These work on a line that runs to the right from the clearing, and on a bin above it.
pub const FACTORY: Gestures = &[
    (
        4,
        "goto Clearing; unlock belt; key Tab; move item:belt; key Digit2; key Tab; key Digit2; drag world:20,4 world:76,4; \
         give {piece} 3; key Tab; move {given}; key Digit1; key Tab; key Digit1; click {line}; fill {loose} 20 -20 8 6; wait 30",
    ),
    (
        5,
        "goto Clearing; fill lode -100 8 28 4; give drill; key Tab; move {given}; key Digit1; key Tab; key Digit1; click world:-88,0; wait 70",
    ),
    (
        5,
        "goto Clearing; give bin 2; key Tab; move {given}; key Digit1; key Tab; key Digit1; click world:40,-40; click world:40,-40; \
         give {valuable} {count}; key Tab; move {given}; key Digit1; key Tab; key Digit1; click world:40,-40; press left; wait 25; release left",
    ),
    (
        3,
        "goto Clearing; give {item} 7; key Tab; move {given}; key Digit1; key Tab; key Digit1; click {line}; press left; wait 18; move {line}; wait 12; release left",
    ),
    (
        4,
        "goto Clearing; give {piece} 3; keydown ControlLeft; key KeyC; keyup ControlLeft; drag {line} {line}; key {turn}; click {line}; click {near}; key Escape",
    ),
    (
        1,
        "keydown ControlLeft; key KeyV; keyup ControlLeft; click {far}; click {near} {button}",
    ),
    (
        2,
        "goto Clearing; give {gear} 25; keydown ControlLeft; key KeyZ; key KeyZ; keyup ControlLeft; wait 30",
    ),
    (
        1,
        "goto Clearing; move {line}; key KeyF; click {line} {button}",
    ),
    (1, "key KeyP"),
    (3, "give {relic}; key Escape; click menu:title"),
];

/// A sieve's window, a waystone's, or the production figures.
pub const LIST: Gestures = &[
    (6, "key {arrow}; key {arrow}; key Enter"),
    (10, "click close"),
];

pub const INVENTORY: Gestures = &[
    (
        8,
        "move {stack}; press {button}; move {cell}; release {pressed}",
    ),
    (
        4,
        "move {stack}; press {button}; move {stack}; release {pressed}",
    ),
    (4, "move {stack}; press left; move {slot}; release left"),
    (3, "move {stack}; press left; move {worn}; release left"),
    (2, "move {worn}; press left; move {cell}; release left"),
    (2, "move {entry}; press left; move {slot}; release left"),
    (2, "move {slot}; press left; move {screen}; release left"),
    (
        4,
        "keydown ShiftLeft; click {stack}; click {worn}; keyup ShiftLeft",
    ),
    (3, "move {stack}; key {digit}"),
    (4, "move {stack}; key {bag_key}"),
    (
        5,
        "key {arrow}; key {bag_key}; key {arrow}; key {arrow}; key Enter",
    ),
    (2, "click {stack}; click button:{bag_button}"),
    (4, "key Tab"),
    (3, "click close"),
];

/// These work in every window that has the bag, but the merchant's.
pub const GRIDS: Gestures = &[
    (
        5,
        "move {any_stack}; press {button}; move {any_cell}; wheel {notches}; release {pressed}",
    ),
    (
        4,
        "move {any_stack}; press left; move {any_cell}; keydown ShiftLeft; move {any_cell}; move {any_cell}; release left; keyup ShiftLeft",
    ),
    (
        4,
        "keydown {modifier}; click {any_stack} {button}; keyup {down}",
    ),
    (
        2,
        "keydown ControlLeft; move {any_stack}; press left; move {any_cell}; release left; keyup ControlLeft",
    ),
    (2, "click {any_stack}; press left; release left"),
    (
        4,
        "move {any_stack}; key {grid_key}; keydown {modifier}; key {arrow}; key {arrow}; key Enter; keyup {down}",
    ),
    (1, "move {any_stack}; key KeyG"),
];

pub const CHEST: Gestures = &[
    (6, "click button:{chest_button}"),
    (3, "key {chest_key}"),
    (3, "give {goods} {many}; click button:store_all; wait 35"),
    (1, "key KeyN; type {typed}; key {key}; key Enter"),
    (
        1,
        "click button:pick_up; keydown ControlLeft; key KeyZ; keyup ControlLeft",
    ),
    (3, "click close"),
];

pub const GUIDE: Gestures = &[
    (3, "type {searched}; key {arrow}; key Backspace"),
    (4, "key Tab; key {arrow}; key Enter"),
    (2, "click {screen}; wheel {notches}; click button:back"),
    (8, "click close"),
];

pub const MERCHANT: Gestures = &[
    (8, "key {arrow}; key Enter"),
    (4, "key Tab; key {arrow}; key Enter"),
    (3, "keydown ShiftLeft; key Enter; keyup ShiftLeft"),
    (5, "click {ware} {button}; key Enter"),
    (5, "click {stack} {button}; key Enter"),
    (2, "click {ware}; press left; release left"),
    (3, "move {ware}; press left; move {cell}; release left"),
    (3, "move {stack}; press left; move {ware}; release left"),
    (3, "click {stack}; click button:{shop_button}"),
    (2, "click {ware}; type {count}; key Enter"),
    (
        2,
        "keydown ControlLeft; click {stack}; key Enter; keyup ControlLeft",
    ),
    (1, "move {ware}; key KeyG"),
    (1, "key KeyL"),
    (1, "keydown {arrow}; wait 24; keyup {down}"),
    (2, "gold 5000"),
    (1, "restock"),
    (4, "click close"),
];

pub const MACHINE: Gestures = &[
    (
        5,
        "give copper_ore 6; give coal 3; give slime_gel 4; click button:load; wait 35",
    ),
    (4, "key {arrow}; key Enter"),
    (2, "click recipe:auto"),
    (1, "click button:filter"),
    (2, "click button:empty"),
    (2, "click close"),
    (2, "back; key Digit1; click world:26,-2 right"),
];

/// Bindings are put back afterwards, or the other gestures would soon lead nowhere.
pub const MENU: Gestures = &[
    (14, "back"),
    (4, "key {arrow}; key {arrow}; key Enter"),
    (2, "click menu:save; click menu:return_to_start"),
    (
        6,
        "click menu:settings; click more:{setting}; click less:{setting}; key {arrow}",
    ),
    (
        6,
        "click menu:settings; click menu:controls; click bind:{action}; key {key}; click bind:{action}; click {screen} {button}; \
         back; key {key}; click {near}; back; key Escape; click menu:settings; click menu:controls; click menu:defaults",
    ),
    (2, "click menu:new_game; click menu:back"),
    (1, "click menu:new_game; click menu:start_over"),
    (
        6,
        "click menu:settings; click menu:mods; click mod:1; back; give {relic}; key Tab",
    ),
    (5, "click menu:title"),
];

pub const TITLE: Gestures = &[
    (3, "back"),
    (4, "click menu:mods; click mod:1; key Escape"),
    (4, "click menu:load; key {arrow}; key Enter"),
    (1, "click menu:campaigns; click game:1"),
    (1, "click menu:settings; click close"),
];

/// These words fill the blanks that do not depend on the game's state.
pub const WORDS: &[(&str, &str)] = &[
    (
        "key",
        "KeyA KeyD KeyW KeyS KeyQ KeyE KeyZ KeyY KeyH KeyL KeyR KeyI KeyB KeyO KeyC KeyV KeyX Tab Space Enter Delete Backspace \
             ShiftLeft ControlLeft ArrowLeft ArrowRight ArrowUp ArrowDown Digit1 Digit5 Digit0 F8",
    ),
    ("digit", "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit9"),
    ("arrow", "ArrowLeft ArrowRight ArrowUp ArrowDown"),
    (
        "pad",
        "South East North West LeftTrigger RightTrigger LeftTrigger2 RightTrigger2 Select Start LeftThumb RightThumb \
             DPadUp DPadDown DPadLeft DPadRight",
    ),
    ("dpad", "DPadUp DPadDown DPadLeft DPadRight"),
    ("trigger", "RightTrigger2 RightTrigger2 LeftTrigger2"),
    ("stick", "left right"),
    ("axis", "-1 -0.6 -0.3 0 0 0.1 0.4 1"),
    ("walk", "KeyA KeyD"),
    ("redo", "KeyY KeyZ"),
    ("bag_key", "Enter Enter KeyH KeyL KeyR Delete Delete"),
    ("button", "left left left right right middle"),
    ("bag_button", "sort lock drop"),
    ("shop_button", "trade trade_ten trade_all lock"),
    ("chest_button", "take_all store_all stack sort lock"),
    ("chest_key", "KeyT KeyP KeyV KeyR KeyL"),
    ("grid_key", "Enter KeyH KeyO KeyC"),
    ("modifier", "ShiftLeft ControlLeft"),
    ("light", "torch"),
    ("relic", "amulet elixir mattock"),
    (
        "piece",
        "bin bin pit sieve splitter fast_belt chest drill waystone",
    ),
    (
        "valuable",
        "copper_pickaxe sword gold_ring coal cowhide copper_ingot",
    ),
    ("turn", "KeyQ KeyB"),
    ("box", "chest chest chest crate"),
    ("chest", "world:-64,0 world:-24,0 world:-24,0"),
    ("goods", "coal copper_ore cowhide slime_gel nugget"),
    ("many", "5 30 120"),
    ("searched", "co ore e zzz"),
    (
        "worn",
        "worn:head worn:chest worn:hands worn:legs worn:feet worn:off_hand worn:ring",
    ),
    (
        "entry",
        "item:grabber item:shovel item:belt item:lift item:wall item:furnace item:press item:spade item:chute",
    ),
    ("machine", "furnace press"),
    (
        "gear",
        "dagger blade copper_pickaxe tin_helmet vest basic_shield gold_ring cap club amulet mattock",
    ),
    (
        "item",
        "coal copper_ore tin_ore dynamite basic_hp_potion slime_gel cowhide copper_ingot sword copper_pickaxe \
              bronze_greaves shovel belt nugget nugget tonic tonic cap club spade",
    ),
    ("quality", "poor normal normal normal mythic"),
    ("count", "1 1 1 1 2 3 7"),
    ("gold", "0 3 100 5000 999999990"),
    (
        "node",
        "Start Shovel Merchant Clearing Bucket1 Bucket2 Bucket3 Slime",
    ),
    (
        "material",
        "air air air ground stone copper_vein dirt sand water oil gas",
    ),
    ("loose", "dirt sand gravel copper_ore coal water"),
    ("notches", "1 -1 1 -1 3 -7 0.4"),
    ("pixels", "13 -13 55 -200"),
    ("few", "2 3 5 12"),
    (
        "setting",
        "ui_scale zoom fullscreen vsync volume wheel hotbar_click",
    ),
    (
        "action",
        "WalkLeft Jump Talk Inventory Use UseOther Slot1 FocusDown Confirm Drop Console",
    ),
    ("typed", "restock save gold unlock nonsense give"),
];
