### The Deep, in German. This translation is machine-made.

## Campaigns

campaign-first = Der erste Stich
    .description = Fünf Eimer, von bloßen Händen bis zur Bronze. Kurz, und lehrt die Werkzeuge.
campaign-deep = Die Tiefe
    .description = Acht Stufen in drei Schichten. Kaufe Bohrer, baue Fabriken und lass sie den Weg hinab bezahlen.
campaign-quarry = Der Steinbruch
    .description = Eine kleine Karte, im Editor nach den zehn Schritten des Handbuchs gebaut.

## Items, materials, merchants and creatures

item-flint_pickaxe = Feuersteinhacke
    .short-name = Hacke
    .description = Langsam, aber sie baut Stein und Kupfer ab.
item-obsidian_pickaxe = Obsidianhacke
    .short-name = Hacke
    .description = Nur sie baut Basalt und Gold ab.
item-waystone = Wegstein
    .description = Ein Klick bringt dich zu jedem anderen Wegstein. Einer steht am Start.
item-gold_sword = Goldschwert
    .short-name = Schwert
    .description = Schlägt einen Glutgeist entzwei.
item-bright_lamp = Helle Lampe
    .short-name = Lampe
    .description = Erhellt eine Höhle vom Boden bis zur Decke.
item-ember_ring = Glutring
    .short-name = Ring
    .description = Fühlt sich warm an. Er mildert jede Wunde, auch vom Feuer.
item-cave_boots = Höhlenstiefel
    .short-name = Stiefel
    .description = Gemacht für den Sprung über die Lava.
item-big_hp_potion = Großer Heiltrank
    .short-name = Trank
    .description = Stellt sehr viel Gesundheit wieder her.
item-haste_potion = Eiltrank
    .short-name = Eile
    .description = Anderthalb Minuten lang gehst und gräbst du schneller.
item-pack = Rucksack
    .description = Gibt deiner Tasche für immer eine Reihe mehr.
item-beetle_shell = Käferpanzer
    .short-name = Panzer
    .description = Die Händlerin im Schiefer sucht sie.
item-cinder_heart = Glutherz
    .short-name = Herz
    .description = Noch warm. Die Händlerin im Schiefer sucht sie.
item-emerald = Smaragd
    .description = Die Händlerin im Schiefer zahlt am meisten dafür.
item-garnet = Granat
    .description = Die Händlerin im Schiefer zahlt am meisten dafür.
material-soft_coal = Weichkohle
material-shale = Schiefer
material-basalt = Basalt
material-gold_vein = Goldader
material-thorns = Dornen
material-vent = Feuerschlot
material-lava = Lava
pool-trader = Tiefenhändlerin
creature-beetle = Schieferkäfer
creature-cinder = Glutgeist

## Levels and orders

level-clean_coal = Saubere Kohle
    .goal = Trage Kohle zum Eimer, aber keine Erde
level-the_first_drill = Der erste Bohrer
    .goal = Liefere mit Bohrer und Sieb stetig saubere Kohle
level-hard_rock = Hartes Gestein
    .goal = Brich Kupferschutt und siebe das Erz heraus
level-ingots_and_slag = Barren und Schlacke
    .goal = Schmilz Kupfer und schaffe die Schlacke fort
level-the_washery = Die Wäsche
    .goal = Wasche Zinn aus dem Schlamm
level-fire_and_ash = Feuer und Asche
    .goal = Brenne Kohle zu sauberer Asche
level-gold_fever = Goldfieber
    .goal = Bohre nach Gold und schmilz es im Hochofen
level-the_bronze_works = Das Bronzewerk
    .goal = Stelle ohne Pause Bronze her
level-bells_for_the_town = Glocken für die Stadt
    .goal = Liefere Bronze
level-the_mint = Die Münze
    .goal = Liefere Gold und Kupfer
level-a_new_chimney = Ein neuer Schornstein
    .goal = Liefere Ziegel: Die Hütte brennt sie aus Schlick und Asche
level-the_standing_order = Der Dauerauftrag
    .goal = Stelle ohne Pause mehr Bronze her
ending-levels_deep = Das Werk läuft von selbst, vom Gras bis zur Lava. Am letzten Eimer gehen weiter Aufträge ein.

## Hints

hint-quick_drink = Trinke mit { $drink } einen Trank.
hint-deep_fight = Es beißt. Schlage mit { $use } zu, mit Waffe oder Hacke. Im Laden gibt es Schwerter und Rüstung.
hint-soft_coal = Gehe mit { $walk_right } nach rechts und springe mit { $jump }. Halte { $use } auf der schwarzen Kohle im Hügel gedrückt.
hint-clean_coal = Trage lose Kohle mit { $use_other } und lass über dem Eimer los. Bei zu viel Erde wirft er alles hinaus.
hint-pocket_coal = Ein Bohrer kostet mehr, als du hast. Trage Kohle mit { $use_other } und lass über dir los, um sie einzustecken.
hint-buy_drill = Verkaufe Kohle im Laden am Start. Kaufe einen Bohrer, ein Sieb und eine Grube.
hint-place_drill = Stelle den Bohrer auf das dunkelblaue Lager vor dem nächsten Eimer. { $turn_right } dreht ihn zum Eimer.
hint-bridge = Ziehe ein Band vom Bohrer quer über den Eimer. Setze das Sieb über der Mitte des Eimers hinein.
hint-set_sieve = Klicke auf das Sieb und wähle, was hindurchfallen soll.
hint-end_pit = Setze die Grube ans Ende des Bands. Sie schluckt den Kies.
hint-keep_rate = Die Menge muss ohne Pause kommen. Grabe solange Kohle zum Verkauf. { $map } zeigt die Karte, { $hints } die Hinweise.
hint-ship = Lass den Bohrer verdienen: Kaufe eine Versandkiste und setze sie vor der Grube ins Band. Sie verkauft die Kohle.
hint-hoist = Die Mine liegt weit rechts. Springe in den Schacht oder halte { $down }: Unten liegt eine Hacke, und ein Sprung in den Aufzug bringt dich zurück.
hint-first_wall = Grabe dich links durch den Stein. Baue dahinter das orange Kupfer in der Decke ab und stecke es ein.
hint-way_back = Kaufe Bohrer, Brecher, Sieb und Grube. Ein Wegstein hier unten spart dir den Weg zum Laden.
hint-crush = Bohre im grünen Lager und schicke den Schutt durch den Brecher. Siebe dann Kupfererz in den Eimer.
hint-ship_copper = Spare für Hütte, Brecher und drei Bohrer. Eine Versandkiste am Kupferband hilft, ebenso Adern und versteckte Truhen.
hint-smelter = Baue eine Reihe: zwei Kupferbohrer, Brecher, Kohlebohrer, Hütte. Jeder reicht weiter, was er nicht braucht.
hint-stand_clear = Du sammelst Barren ein, die an dir vorbeifahren. Halte Abstand zum Band, damit sie den Eimer erreichen.
hint-slag = Setze nach der Hütte eine Grube ins Band. Sie nimmt die Schlacke, und die Barren fahren in den Eimer.
hint-shale = Eine Versandkiste vor der Grube verkauft die Barren. Spare für eine Kupferhacke: Der Schacht links endet im Schiefer.
hint-wash = Bohre Schlamm und schicke ihn durch einen Bohrer auf der Quelle. Eine Versandkiste am Ende staut das Wasser. Siebe das Zinn heraus.
hint-burn = Zwei Kohlebohrer speisen einen Brenner. Glut tut weh und braucht vor dem Sieb ein langes Band, um zu Asche zu werden.
hint-basalt = Die Händlerin im Schiefer hat die Hacke für Basalt. Mehr Bohrer verdienen sie schneller: { $production } zeigt dein Einkommen.
hint-gold = Nur ein Tiefbohrer fördert Gold. Dazu Kohlebohrer und Hochofen. Trage Rüstung und überbrücke die Lava mit Mauern.
hint-works = Bronze braucht 3 Kupfer, 2 Zinn und eine Kohle: 4 Bohrer auf Kupfer, 2 Brecher, 3 auf Schlamm, 2 auf der Quelle, 2 auf Kohle.
hint-copy = Aufträge gehen nun an den letzten Eimer. Kopiere zum Ausbau eine Reihe mit { $copy } und füge sie ein.
