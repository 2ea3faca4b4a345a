### What the rules tell the player. docs/translating.md explains these files.
### A message gets only the variables that its English text uses.

# The name of this language in itself, for the settings.
language-name = English
# What stands between 1 and 5 in one and a half: a point or a comma.
decimal-mark = .

## Amounts

amount-items = { $count } { $name }
amount-grains =
    { $count ->
        [one] { $count } grain of { $name }
       *[other] { $count } grains of { $name }
    }
amount-and = { $first } and { $second }
cost-items = { $count } { $name }
cost-gold = { $gold }g
wants-rate = { $wants } a minute, for { $seconds } s
wants-within = { $wants }, the grains within { $seconds } s
wants-pure = { $wants }, { $percent }% pure

## What something does, in numbers. Distances are cells.

fact-heals = Heals { $number }
fact-cooldown = One every { $number } s
fact-blows =
    { $number ->
        [one] { $number } blow a second
       *[other] { $number } blows a second
    }
fact-reach = Reach { $number }
fact-radius = Radius { $number }
fact-digs = Digs { $number } cells a second
fact-tunnels = Cuts tunnels and shafts of { $number } cells
fact-crushes = Leaves no { $names }
fact-power = Up to hardness { $number }
fact-carries = Carries at { $number } cells a second
fact-recipes =
    { $number ->
        [one] { $number } recipe
       *[other] { $number } recipes
    }
fact-works = Speed { $number }%
fact-needs-beneath = Needs { $name } against its underside
fact-drowns = Stops when it is flooded
fact-clogs = Passes nothing on
fact-slope = Must step down every { $number } blocks
fact-sensor-range = Obeys a sensor up to { $number } blocks away
fact-holds-grains = Holds { $number } grains
fact-lets-out = Lets out { $number } grains a minute
fact-pipes = Fills up to { $number } pipes
fact-drills = Draws { $number } grains a minute
fact-holds =
    { $number ->
        [one] Holds { $number } stack
       *[other] Holds { $number } stacks
    }
fact-pours =
    { $number ->
        [one] Pours into { $number } grain
       *[other] Pours into { $number } grains
    }
fact-damage = Damage { $number }
fact-fuse = Fuse { $number } s
fact-lasts = Lasts { $number } s
fact-bag-rows =
    { $number ->
        [one] Adds { $number } row to the bag
       *[other] Adds { $number } rows to the bag
    }
fact-costs = Costs { $costs }
fact-applies = { $name } for { $seconds } s
fact-repairs = Repairs all your gear
fact-set = { $name }, with { $count } pieces: { $stats }
fact-hardness = Hardness { $number }
fact-health = Health { $number }
fact-restock = New stock every { $number } s

## The guide's pages. Each of these stands below the name of what it leads to.

guide-kind-material = Terrain
guide-kind-merchant = Merchant
guide-kind-creature = Creature
guide-made = Makes { $count } in { $seconds } s, from:
guide-sold = Sometimes for sale at { $gold }g
guide-sold-always = Always for sale at { $gold }g
guide-sold-after = For sale at { $gold }g after level { $level }
guide-sold-later = For sale at { $gold }g, later on
guide-bartered = Traded for { $costs }
guide-given = Gives it to you
guide-taken = Asks for it
guide-reward = As a reward
guide-from-use = By using it
guide-exploring = Exploring
guide-by-hand = By hand
guide-made-by-hand = Makes { $count } in the inventory, from:
guide-bought = Pays { $gold }g
guide-dropped = Drops { $count }, { $percent }% of the time
guide-pocketed = { $grains } grains make one item
guide-poured = By pouring it out
guide-dug = By digging, at hardness { $power }
guide-ground = Lies in the ground
guide-kit = You start with it
guide-found = Lies in the world, or in a chest
guide-unmet = { $count } more, not yet met
guide-unlocked = Unlocked by level { $level }: { $wants }
guide-bucket = Level { $level } wants { $wants }
guide-bucket-buys = Once it is done, pays { $gold }g for { $lot } from the factory
recipe-after-goals = { $count ->
        [one] After the goal { $names }
       *[other] After the goals { $names }
    }
recipe-locked = Not available yet
goal-want = { $name } { $count }/{ $most }
goal-want-rate = { $name } { $count }/{ $most } a minute
goal-want-flow = { $want } ({ $made } made, { $arriving } arrive)
goal-want-within = { $want } within { $seconds } s
goal-held = held { $count }/{ $most } s
goal-purity = { $percent }/{ $wanted }% pure
goal-unlocks = Unlocks { $names }
guide-drilled = A drill on a lode draws from it for ever
guide-beneath = The machine works only with this against its underside
guide-yields = { $percent }% of what a drill draws
guide-ships = Buys what reaches it
guide-decays = By itself, in about { $seconds } s
guide-reacts = { $of } + { $touching } gives { $into } + { $other }
guide-air = Air
guide-more = ...and more

## Notices, and what floats up from the world

notice-unlocked = Unlocked: { $name }
notice-collected = Collected: { $name }
notice-spare-laid = A { $name } lies where you found the first
notice-wrong-goods = That bucket wants { $wanted }, not { $given }
notice-unwanted = No goal takes { $name } now
notice-not-bought = That bucket buys only as much { $name } as the factory has made
notice-brush-set = The brush paints { $name }
notice-impure = That bucket wants it { $percent }% pure, and throws out the rest
notice-copied = Copied: { $count }. Click to paste
notice-filled-early = That bucket is full, and counts once level { $level } is done
notice-level-done = Level { $level } complete: { $name }
notice-shelved = { $name } has left the data and there is no room to keep it in the world: its grains are put by until it is back
notice-died = You wake at the start, with everything you had
notice-boosted = { $name } takes effect
notice-boost-ended = { $name } has worn off
notice-bag-enlarged = Your bag is larger now
notice-repaired = Your gear is as good as new
notice-loop = The trigger `{ $id }` keeps setting itself off, and was stopped
notice-dropped = Dropped: { $count } { $name }
notice-set-aside = Your bag is full. Safe at your feet: { $count } { $name }
notice-chest-locked = That { $name } now feeds a bin. What it holds is locked: unlock what you want sold
notice-undone-far = Undone, { $metres } m away: { $name }
notice-redone-far = Redone, { $metres } m away: { $name }
notice-stacked =
    { $count ->
        [one] One item went into a chest
       *[other] { $count } items went into chests
    }

floater-picked-up = +{ $count } { $name }
floater-gold = +{ $gold }g

## What a machine is doing. $name is what it makes.

machine-state-buried = Dig it clear to finish it
machine-state-idle = Idle: feed it, or choose a recipe
machine-state-working = Making { $name }
machine-state-blocked = No room for { $name }: clear the front
machine-state-lacking = { $name }: needs { $amounts }
machine-state-jammed = Jammed: clear the far side, so that what it cannot take passes on
machine-state-drilling = Drilling { $name }
machine-state-sifting = Lets { $name } through
machine-state-no-lode = No lode: stand it on one
machine-state-lode-too-hard = This lode needs a stronger drill
machine-state-spout-blocked = Blocked: clear the front
machine-state-no-room-below = Blocked: leave room below it
machine-state-cold = Cold: heap { $name } up to its underside
machine-state-nearly-hot = Cold: the heap of { $name } must rise { $cells ->
        [one] 1 more cell
       *[other] { $cells } more cells
    }
machine-state-flooded = Flooded: drain the liquid that lies against it
machine-state-clogged = Clogged with { $name }: open it, and take all back
machine-state-clogged-by-item = Clogged by an item: pick it up, and filter it out beforehand
machine-state-too-level = Too level: step the chute down sooner
machine-state-no-sensor = No sensor: build one near it
machine-state-dry = Dry: no liquid touches it
machine-state-no-pipe = Its pipe has no open end, or is too long
machine-state-pipe-covered = The end of its pipe is covered
machine-state-full = Full: clear the front
machine-state-storing = { $name }: { $percent }% full
machine-state-watching = Looks for { $name }
machine-state-watching-all = Looks for any powder or liquid
machine-state-unset = Click to choose what falls through

## Why a belt, a lift or a wall does not work

stoppage-ghost = Dig this clear
stoppage-bucket-buried = Waste is burying it: sieve that out first, or dig a pit under it
stoppage-belt-blocked = The belt runs into a wall
stoppage-lift-blocked = No way out: clear the top, or turn the lift

## Refusals in the world

refusal-no-merchant = There is no merchant here
refusal-nothing-to-use = There is nothing to use here
refusal-not-now = That does not work now
refusal-out-of-reach = That is out of reach
refusal-no-way-there = There is rock in the way: dig through to it first
refusal-holds-goods = That { $name } is not empty: go to it first
refusal-hold-to-put-in = Hold the button down to put { $goods } in the { $name }
refusal-not-taken = The { $name } does not take { $goods }
refusal-none-to-spare = That bucket wants { $name }, and your bag has none to spare
refusal-wants-a-rate = That bucket counts only what your factory makes and sends to it
refusal-chest-sells = That chest feeds a bin. Open it to put things in
refusal-too-hard = { $material } is too hard for the { $tool }
refusal-would-trap = You have no room to step out of the way
refusal-only-flows = { $name } can be neither carried nor pumped: let it flow
refusal-unbreakable = { $name } cannot be dug
# $name is a structure, a material, or one of the three below.
refusal-blocked = { $name } is in the way
obstacle-edge = The edge of the world
obstacle-bucket = The bucket
obstacle-merchant = The merchant's stall
refusal-not-placing = You are not placing anything
refusal-nothing-to-pick = There is no structure there
refusal-nothing-to-undo = There is nothing to undo
refusal-nothing-to-redo = There is nothing to redo
refusal-nothing-to-copy = There is nothing built there to copy
refusal-nothing-copied = You have not copied anything yet
refusal-unhurt = You are at full health
refusal-no-potion = You have nothing that heals
refusal-still-drinking = You are still drinking
refusal-none-left = Your bag has no { $name } to place
refusal-no-chest = There is no chest in reach
refusal-no-machine = There is no machine there
refusal-no-waystone = That waystone is gone
refusal-not-its-recipe = This machine has no recipe `{ $name }`
refusal-not-built = Dig it clear first
refusal-nothing-to-load = Your bag has nothing that this machine needs
refusal-machine-empty = The machine is empty

## Refusals in the console

refusal-unknown =
    { $kind ->
        [item] There is no item `{ $id }`
        [quality] There is no quality `{ $id }`
        [material] There is no material `{ $id }`
        [creature] There is no creature `{ $id }`
        [modifier] There is no modifier `{ $id }`
        [node] There is no node `{ $id }`
       *[other] There is no { $kind } `{ $id }`
    }
refusal-guess = { $refusal }: did you mean `{ $guess }`?
refusal-guess-case = { $refusal }: did you mean `{ $guess }`? Upper and lower case must match
refusal-no-such-level = There is no such level: they go from 1 to { $last }

## Refusals of the bag and the hotbar

refusal-no-such-slot = The hotbar has no such slot
refusal-no-such-cell = The bag has no such cell
refusal-empty = There is nothing there
refusal-not-collected = You have not collected the { $name } yet
refusal-not-unlocked = The { $name } is not unlocked yet
refusal-placeholder = { $name } is not in the game's data, and is kept until it comes back
refusal-unknown-item = There is no item called "{ $name }"
refusal-not-listed = { $name } is not a tool or a structure
refusal-not-a-structure = { $name } is not a structure
refusal-locked = { $name } is locked
refusal-hotbar-full = The hotbar is full
refusal-bag-full = Your bag is full: no room for { $name }
refusal-bag-at-limit = Your bag is as large as it can be
refusal-already-owned = You already have the { $name }
refusal-occupied = There is no room in that cell
refusal-no-room-there = That cannot take any more { $name }
refusal-nothing-to-move = There is nothing to move. What is locked or on the hotbar stays put.
refusal-lacks = You need { $count } more: { $name }
refusal-kept-back = Your { $name } is not spent while it is locked, worn down or better than plain
refusal-worn-out = { $name } is worn out, and needs repair
refusal-nothing-to-repair = Nothing of yours needs repair
refusal-not-wearable = { $name } cannot be worn
refusal-wrong-slot = { $name } goes in the { $slot } slot

## Refusals in a shop

refusal-not-enough-gold = Not enough gold: you need { $gold }g more
refusal-purse-full = You cannot carry any more gold
refusal-stock-full = The merchant has no room for that
refusal-none-asked-for = The amount is 0, so nothing was traded
refusal-not-buying = This merchant is not buying
refusal-not-wanted = This merchant does not buy { $name }
# $wanted is a list of categories and labels.
refusal-wants-only = This merchant does not buy { $name }, only: { $wanted }

## Saves and settings. $cause is one of the causes below, or the system's own words.

# $fault is one of the faults below.
save-error = The save { $path } { $fault }
fault-in-use = is in use by another running copy of the game
fault-unreadable = cannot be read: { $cause }
fault-unwritable = could not be written: { $cause }
fault-not-a-save = is damaged, or is not an Overburden save
fault-damaged = is damaged: { $cause }
fault-newer = is from a newer version of the game (format { $format })
fault-too-large = is too large: { $bytes } bytes
fault-other-scene = is a game of { $saved }, not of { $playing }
fault-unfit = does not fit the game's data: { $cause }
fault-protected = could not be loaded, so it is not being overwritten

settings-error-unusable = The settings in { $path } cannot be used ({ $cause }), so the defaults apply
settings-error-unwritable = The settings could not be written to { $path }: { $cause }

cause-cut-short = it is cut short
cause-header-checksum = its header fails its checksum
cause-checksum = it fails its checksum
cause-wrong-size = it does not unpack to its stated size
cause-not-a-file = it is not a file
cause-saving-stopped = the thread that saves has stopped
cause-newer-settings = they are from a newer version of the game
