### The campaign's own names and texts, in German. This translation is machine-made.

mod-frontier = Grenzland
    .description = Eine erzeugte Welt, in der die Fabrik ein Rätsel ist und der Sand die Arbeit macht.
campaign-frontier = Grenzland
    .description = Zu jedem Startwert eine neue Welt. Baue Anlagen hinauf durch die Schichten, und aus dem Lager wird eine Stadt.
ending-levels_frontier = Der erste Zug fährt ein, und eine Glocke aus deiner Bronze begrüßt ihn. Die Welt dahinter hat Aufträge für dich, die mit jeder Runde wachsen.

pool-frontier_store = Kramladen
pool-frontier_outfitter = Ausrüster

item-stones = Steine
    .description = Kies aus deiner Tasche. Daraus baust du die ersten Maschinen.
item-brickworks = Ziegelei
    .short-name = Ziegel
    .description = Presst Asche mit Schlacke oder Erde zu Ziegeln. Kies treibt ihr Rad: Er kommt oben oder hinten hinein und vorn ganz wieder heraus.

level-coal_for_the_cabins = Kohle für die Hütten
    .goal = Liefere laufend Kohle ins Depot
level-water_for_the_tower = Wasser für den Turm
    .goal = Bringe Wasser ins Depot
level-ore_for_the_workshop = Erz für die Werkstatt
    .goal = Liefere laufend Kupfererz
level-copper_for_the_smithy = Kupfer für die Schmiede
    .goal = Liefere laufend Kupferbarren
level-bricks_for_the_terrace = Ziegel für die Häuser
    .goal = Mache Abfall zu Ziegeln
level-tin_for_the_inn = Zinn für das Gasthaus
    .goal = Liefere laufend gewaschenes Zinnerz
level-bronze_for_the_bell = Bronze für die Glocke
    .goal = Liefere laufend Bronze
level-gold_for_the_bank = Gold für die Bank
    .goal = Liefere laufend Goldbarren
level-the_railway = Die Eisenbahn
    .goal = Kippe eine Wagenladung Kies auf einmal hinein. Der Zug kommt, wenn Glocke und Bank stehen
level-a_wagon_of_bricks = Ein Waggon Ziegel
    .goal = Liefere Ziegel
level-tinware = Zinngeschirr
    .goal = Liefere Zinn und Kupfer
level-the_branch_line = Die Nebenstrecke
    .goal = Kippe eine Zugladung Kies auf einmal hinein
level-bells_for_the_coast = Glocken für die Küste
    .goal = Mache mehr Bronze, ohne Pause
level-the_treasury = Die Schatzkammer
    .goal = Mache mehr Gold, ohne Pause

hint-frontier_survey = Die Stadt braucht Kohle. Ein Bohrer fördert sie für immer aus einer Lagerstätte, und { $map } zeigt, wo diese liegen.
hint-frontier_depot = Das Depot nimmt nur, was von oben hineinfällt. Ein Band läuft in die Richtung, in die du es ziehst, und { $turn_right } dreht ein Teil.
hint-frontier_waste = Die Lagerstätte gibt auch Kies. Das Depot wirft ihn hinaus, oder nach unten, wenn dort Platz ist. Abfall verschwindet nicht.
hint-frontier_pocket = Ein Ziel zählt, was deine Maschinen erzeugen, auch ohne dich. Neue Maschinen brauchen Steine und Kohle. Grabe oder kaufe sie, oder trage Körner mit { $use_other } und lass über dir los.
hint-frontier_make = Baue Maschinen im Inventar, mit { $inventory }. { $guide } erklärt jede. Die Reihenfolge der Ziele wählst du.
hint-frontier_dig = Kupfer liegt im Stein. Folge einer Höhle, oder halte { $use } unter deinen Füßen für einen Schacht und geh damit für einen Tunnel. Nahe bei Teilen, die im Fels warten, legt die Hacke sie frei.
hint-frontier_rubble = Eine Kupferlagerstätte gibt Geröll, kein Erz. Eine Maschine nimmt nur, was sie braucht; alles andere verstopft sie.
hint-frontier_water = Kein Band trägt Wasser, aber eine Pumpe drückt es durch ein Rohr. Ein Teich versiegt, ein Bohrer auf einer Quelle nie.
hint-frontier_hearth = Ein Herd schmilzt nur, solange Glut seine Unterseite berührt. Glut entsteht aus Kohle und wird bald zu Asche, also halte den Weg kurz.
hint-frontier_wash = Zinn liegt im Schiefer, in Schlamm gebunden. In Wasser sinkt das Erz, und der Schlick schwimmt davon. Trockener Schlamm verstopft ein Becken.
hint-frontier_bricks = Aus Schlacke, Erde und Asche werden Ziegel. Das Rad der Ziegelei braucht weit mehr Kies, als ein Bohrer fördert, verbraucht aber keinen.
hint-frontier_bronze = Ein Dampfhammer braucht Barren, Erz und Dampf. Glut bringt Wasser zum Kochen und lässt Asche darin. Weder Band noch Rohr trägt Dampf: Er steigt auf und regnet bald ab.
hint-frontier_gold = Nur ein Tiefbohrer fördert das Gold im Basalt. Ein Tiegel schluckt Lava, die weder Hand noch Pumpe bewegt. Der Fels ist voll davon, und sie fließt bergab.
hint-frontier_surplus = Bringe doppelt so viel, wie ein Ziel verlangt, und es ist in der halben Zeit gehalten.
hint-frontier_distance = Die nächsten Lagerstätten liegen tief, und weite Wege dauern. Ein Schnellaufzug halbiert sie, ein Wegstein spart dir das Klettern.
hint-frontier_ballast = Der Zug wartet nicht: Kies, der ins Depot nur rieselt, ist verloren. Kein Bohrer ist schnell genug, aber deine alten Haufen sind groß, und ein Haufen fällt schnell.
