### The names and texts of the RON files, in German. This translation is machine-made.
### `overburden check --language de` lists what is missing here.

## Items. A short name has room for about nine letters.

item-grabber = Greifer
    .short-name = Greifer
    .description = Greift und trägt loses Material.
item-shovel = Schaufel
    .description = Gräbt den Boden auf und trägt Erde.
    .how-to-get = Sie liegt in der Nähe des Starts.
item-belt = Förderband
    .short-name = Band
    .description = Befördert Material von selbst zur Seite.
    .how-to-get = Fülle den ersten Eimer.
item-lift = Aufzug
    .description = Befördert Material nach oben und wirft es dort aus.
    .how-to-get = Fülle den zweiten Eimer.
item-wall = Mauer
    .description = Ein fester Block, auf dem du stehen oder mit dem du Körner lenken kannst.
    .how-to-get = Fülle den zweiten Eimer.
item-furnace = Schmelzofen
    .short-name = Ofen
    .description = Schmilzt Erz und Kohle zu Barren. Kupfer und Zinn ergeben Bronze.
    .how-to-get = Fülle den dritten Eimer.
item-press = Presse
    .description = Presst Körner zu Gegenständen und stellt Ausrüstung und Tränke her.
    .how-to-get = Fülle den vierten Eimer.
item-chest = Truhe
    .description = Lagert Gegenstände. Bänder und Maschinen füllen und leeren sie.
item-torch = Fackel
    .description = Erhellt eine Höhle für immer. Ein Rechtsklick nimmt sie wieder mit.
item-dagger = Dolch
    .description = Kurz, aber sehr schnell.
item-sword = Schwert
    .description = Eine schlichte, abgenutzte Klinge.
item-copper_sword = Kupferschwert
    .short-name = Schwert
    .description = Weiches Metall, zu einer scharfen Schneide gehämmert.
item-tin_sword = Zinnschwert
    .short-name = Schwert
    .description = So leicht, dass es sich schnell schwingen lässt.
item-bronze_sword = Bronzeschwert
    .short-name = Schwert
    .description = Lang und schwer. Kaum ein Schleim braucht einen zweiten Hieb.
item-copper_pickaxe = Kupferhacke
    .short-name = Hacke
    .description = Baut Stein und Adern ab und taugt auch gegen einen Schleim.
item-bronze_pickaxe = Bronzehacke
    .short-name = Hacke
    .description = Frisst sich breiter und schneller in Stein und Adern.
item-copper_helmet = Kupferhelm
    .short-name = Helm
    .description = Hält dir Steine und Schleime vom Kopf fern.
item-copper_chestplate = Kupferharnisch
    .short-name = Harnisch
    .description = Das stärkste Stück einer Rüstung.
item-copper_gauntlets = Kupferstulpen
    .short-name = Stulpen
    .description = Schützen die Hände und geben festen Halt an der Hacke.
item-copper_leggings = Kupferbeinzeug
    .short-name = Beinzeug
    .description = Platten von der Hüfte bis zum Knie, genau auf Schleimhöhe.
item-copper_greaves = Kupferstiefel
    .short-name = Stiefel
    .description = Schützen Schienbeine und Füße.
item-tin_helmet = Zinnhelm
    .short-name = Helm
    .description = { item-copper_helmet.description }
item-tin_chestplate = Zinnharnisch
    .short-name = Harnisch
    .description = { item-copper_chestplate.description }
item-tin_gauntlets = Zinnstulpen
    .short-name = Stulpen
    .description = { item-copper_gauntlets.description }
item-tin_leggings = Zinnbeinzeug
    .short-name = Beinzeug
    .description = { item-copper_leggings.description }
item-tin_greaves = Zinnstiefel
    .short-name = Stiefel
    .description = { item-copper_greaves.description }
item-bronze_helmet = Bronzehelm
    .short-name = Helm
    .description = { item-copper_helmet.description }
item-bronze_chestplate = Bronzeharnisch
    .short-name = Harnisch
    .description = { item-copper_chestplate.description }
item-bronze_gauntlets = Bronzestulpen
    .short-name = Stulpen
    .description = { item-copper_gauntlets.description }
item-bronze_leggings = Bronzebeinzeug
    .short-name = Beinzeug
    .description = { item-copper_leggings.description }
item-bronze_greaves = Bronzestiefel
    .short-name = Stiefel
    .description = { item-copper_greaves.description }
item-basic_shield = Einfacher Schild
    .short-name = Schild
    .description = Eichenbretter mit Eisenrand. Nimmt jedem Treffer die Wucht.
item-miners_lamp = Grubenlampe
    .short-name = Lampe
    .description = In der Nebenhand getragen, drängt sie das Dunkel der Höhlen zurück.
item-gold_ring = Goldring
    .short-name = Ring
    .description = Gold zieht Gold an: Kreaturen lassen mehr davon fallen.
item-basic_hp_potion = Einfacher Heiltrank
    .short-name = Trank
    .description = Stellt Leben wieder her. Schmeckt nach Schleim.
item-dynamite = Dynamit
    .description = Wirf es und geh in Deckung. Sprengt Stein und Adern zu losen Körnern.
item-coal = Kohle
    .description = Brennstoff für den Schmelzofen. Lässt sich wieder als Körner ausschütten.
item-copper_ore = Kupfererz
    .short-name = Kupfer
    .description = Wird zu Kupfer geschmolzen. Lässt sich wieder als Körner ausschütten.
item-tin_ore = Zinnerz
    .short-name = Zinn
    .description = Aus den tiefen Höhlen. Wird zu Zinn geschmolzen und lässt sich wieder als Körner ausschütten.
item-copper_ingot = Kupferbarren
    .short-name = Kupfer
    .description = Die Presse macht daraus Ausrüstung aus Kupfer.
item-tin_ingot = Zinnbarren
    .short-name = Zinn
    .description = Die Presse macht daraus Ausrüstung aus Zinn.
item-bronze_ingot = Bronzebarren
    .short-name = Bronze
    .description = Kupfer und Zinn, und härter als beide. Ergibt die beste Ausrüstung.
item-cowhide = Kuhhaut
    .short-name = Haut
    .description = Riemen und Polster für die Ausrüstung aus der Presse.
item-slime_gel = Schleimgel
    .short-name = Gel
    .description = Die Presse macht daraus Tränke.

## Qualities

quality-poor = Dürftig
quality-normal = Gewöhnlich
quality-fine = Gut
quality-rare = Selten
quality-epic = Episch
quality-mythic = Mythisch

## Materials

material-bedrock = Grundgestein
material-stone = Stein
material-ground = Boden
material-copper_vein = Kupferader
material-tin_vein = Zinnader
material-coal_vein = Kohleflöz
material-dirt = Erde
material-sand = Sand
material-gravel = Kies
material-copper_ore = Kupfererz
material-tin_ore = Zinnerz
material-coal = Kohle
material-water = Wasser
material-oil = Öl
material-gas = Sumpfgas

## Merchants and creatures

pool-general = Händler
creature-slime = Schleim
creature-cow = Kuh

## Levels

level-first_dirt = Der erste Spatenstich
    .goal = Grabe Erde aus und trage sie zum Eimer
level-the_long_haul = Der lange Weg
    .goal = Lege ein Förderband vom Hügel zum Eimer
level-going_up = Es geht aufwärts
    .goal = Befördere Sand zum Eimer auf dem Felsvorsprung
level-fire_and_copper = Feuer und Kupfer
    .goal = Schmilz Kupfer für den Eimer in der Mine
level-the_bronze_age = Die Bronzezeit
    .goal = Fülle den Eimer in der Tiefe mit Bronze

ending = Von bloßen Händen bis zur Bronze: Alle Eimer sind voll. Die Mine gehört dir, also grabe weiter.

## Hints. A variable is an action, and becomes the key that it is bound to.

hint-drink = Wähle einen Trank und trinke ihn mit { $use }.
hint-fight = Schleime beißen. Schlage mit { $use } zu, mit einer Waffe oder einer Hacke.
hint-swim = Halte { $jump } gedrückt, um aufzutauchen und herauszuklettern.
hint-trade = Der Händler kauft, was du abbaust, und verkauft Ausrüstung.
hint-wear = Drücke { $inventory } und lege Ausrüstung mit Umschalt+Klick an.
hint-throw = Wirf es mit { $use } zum Mauszeiger und geh in Deckung.
hint-walk = Gehe mit { $walk_left } und { $walk_right }, springe mit { $jump }. Rechts liegt eine Schaufel.
hint-hold_shovel = Drücke { $slot2 }, um die Schaufel in die Hand zu nehmen.
hint-dig = Halte { $use } auf dem Boden gedrückt, um zu graben.
hint-fill = Halte { $use_other } über loser Erde gedrückt, um sie zu tragen, und lass über dem Eimer los.
hint-belt = Wähle mit { $slot3 } das Förderband und ziehe es mit { $use } vom Hügel zum nächsten Eimer. Du kannst dabei gehen.
hint-turn = { $turn_left } oder { $turn_right } dreht ein Band um. Lege es über ein altes, um dessen Richtung zu ändern.
hint-feed = Grabe den Hügel ab und lass die Erde auf das Band fallen.
hint-hold_pickaxe = Drücke { $inventory }, ziehe die Hacke in die Schnellleiste und wähle sie aus.
hint-mine = Eine Hacke baut Stein und Adern ab. Halte { $use } auf dem orangen Kupfer gedrückt.
hint-pocket = Trage Erz mit { $use_other } und lass über dir los, um es einzustecken.
hint-lift = Drehe den Aufzug mit { $turn_left } zum Vorsprung. Ziehe ihn tief aus dem Sand die Klippe hinauf und fahre dabei mit.
hint-feed_lift = Ein Aufzug nimmt auf, was ihn berührt: Lege unter dem Sand ein Band zu seinem Fuß. Mit { $down } fährst du hinab.
hint-pickaxe = Hinter dem zweiten Eimer liegt eine alte Hacke.
hint-hold_furnace = Drücke { $inventory } und ziehe den Ofen in die Schnellleiste.
hint-furnace = Folge dem Pfeil in die Mine und stelle den Ofen neben den Eimer.
hint-smelt = Lege ein Band in den Ofen und baue das Kupfer und die Kohle in der Decke darüber ab.
hint-recipes = Klicke auf eine Maschine, um ihr Rezept zu wählen oder sie zu befüllen.
hint-ingots = Klicke auf den Eimer, um die Barren aus deiner Tasche hineinzulegen, oder schicke sie per Band.
hint-press = In den tiefen Höhlen gibt es kein Kupfer. Eine Presse am Ende eines Bands packt dir Erz und Kohle für die Tasche.
hint-tin = Jede Bronze braucht 3 Kupfererz und eine Kohle. Nimm genug mit und folge der Höhle hinab zum hellen Zinn.
hint-bronze = Stelle einen Ofen auf Bronze und befülle ihn. Öfen kosten nichts, und drei sind dreimal so schnell.
