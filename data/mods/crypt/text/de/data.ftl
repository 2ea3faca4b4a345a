### The names and texts of this mod's RON files, in German. This translation is machine-made.

mod-crypt = Die Gruft
    .description = Eine Stadt, ein Verlies und ein Lich. Andere Kampagnen bleiben, wie sie sind.

campaign-crypt = Die Gruft
    .description = Keine Fabrik: Finde ein verlorenes Medaillon und bette den Lich zur Ruhe.
ending-levels_crypt = Die Toten schlafen, und die Stadt kann es auch.

## Items

item-old_sword = Altes Schwert
    .short-name = Schwert
    .description = Es gehörte Maras Vater. Der Schmied kann es richten.
item-brand = Glutklinge
    .short-name = Klinge
    .description = Diese Klinge kühlt nie ab.
item-bow = Bogen
    .description = Verschießt Pfeile aus deiner Tasche.
item-wand = Glutstab
    .short-name = Stab
    .description = Verbrennt für jedes Geschoss einen Knochen.
item-bone_helm = Knochenhelm
    .short-name = Helm
    .description = Sein letzter Besitzer brauchte ihn nicht mehr.
item-bone_mail = Knochenpanzer
    .short-name = Panzer
    .description = Rippen über Rippen.
item-bone_greaves = Knochenschienen
    .short-name = Schienen
    .description = Sie klappern ein wenig.
item-crown = Krone des Lichs
    .short-name = Krone
    .description = Kalt und viel zu groß.
item-arrow = Pfeil
    .description = Für einen Bogen.
item-bandage = Verband
    .description = Heilt ein wenig, und dann langsam mehr.
item-whetstone = Wetzstein
    .short-name = Stein
    .description = Für den Fall, dass der Schmied weit weg ist.
item-bone = Knochen
    .description = Gibt Pfeile und nährt einen Stab.
item-grave_cloth = Grabtuch
    .short-name = Tuch
    .description = Zwei davon geben einen Verband.
item-grave_token = Grabmünze
    .short-name = Münze
    .description = Damit zahlen die Toten, und der Hausierer nimmt nichts anderes.
item-locket = Maras Medaillon
    .short-name = Medaillon
    .label = Andenken
    .description = Darin liegt eine graue Locke.
item-crypt_key = Schlüssel des Wächters
    .short-name = Schlüssel
    .label = Schlüssel
    .description = Öffnet die Tür hinter dem Wächter.

## An adjective would have to agree with each item's gender, so every affix follows the name.

modifier-keen = { $item } der Schärfe
modifier-icy = { $item } des Frosts
modifier-sturdy = { $item } der Härte
modifier-bear = { $item } des Bären
modifier-hare = { $item } des Hasen
modifier-leech = { $item } des Egels
modifier-bone_set = Knochenrüstung
modifier-burning = Brennend
modifier-poisoned = Vergiftet
modifier-chilled = Unterkühlt
modifier-mending = Genesend
modifier-blessed = Gesegnet

## Names

material-masonry = Mauerwerk
material-ironwork = Eisengitter
pool-town_smith = Schmied
pool-pedlar = Hausierer
pool-hoard = Hort
person-mara = Mara
creature-rat = Grabratte
creature-skeleton = Skelett
creature-bone_archer = Knochenschütze
creature-bat = Gruftfledermaus
creature-risen = Wiedergänger
creature-hunting_rat = { creature-rat }
creature-hunting_bat = { creature-bat }
creature-sexton = Der Küster
creature-bat_mother = Die Fledermausmutter
creature-lamplighter = Der Laternenanzünder
creature-warden = Der Wächter
creature-lich = Der Lich

## Levels and hints

level-the_well = Der Brunnen
    .goal = Sprich mit der Frau am Brunnen
level-the_gate = Das Tor
    .goal = Steig beim Mausoleum hinab und öffne das Tor
level-the_first_vigil = Die erste Wache
    .goal = Halte Wache am Schrein hinter dem Tor
level-the_locket = Das Medaillon
    .goal = Durchsuche die Urnen der zweiten Ebene
level-a_keepsake = Ein Andenken
    .goal = Bring Mara das Medaillon
level-the_second_vigil = Die zweite Wache
    .goal = Halte Wache am Schrein der zweiten Ebene
level-the_warden = Der Wächter
    .goal = Nimm seinen Schlüssel und öffne seine Tür
level-the_last_vigil = Die letzte Wache
    .goal = Halte Wache am untersten Schrein
level-the_lich = Der Lich
    .goal = Bette ihn zur Ruhe
level-daylight = Tageslicht
    .goal = Erzähl es Mara
hint-walk = Geh mit { $walk_left } und { $walk_right }. Stehst du neben jemandem, sprichst du mit { $talk }.
hint-arm = Mit dem Schwert in der Hand schlägst du mit { $use } zu.
hint-wound = { $drink } benutzt einen Verband oder einen Trank.
hint-cloth = Mach aus Grabtuch einen Verband: Er steht in der Liste im Inventar.
hint-journal = { $hints } zeigt alles, was man dir gesagt hat.

## What people say

say-the_dead_walk_in-9458 = In der Gruft gehen die Toten um. Als ich vor ihnen floh, verlor ich das Medaillon meiner Mutter.
say-ill_find_it-7c15 = Ich finde es.
say-what_wakes_them-af72 = Was weckt sie?
say-not_now-bdba = Nicht jetzt.
say-a_lich_on_the-5d31 = Ein Lich, auf der untersten Ebene. Wer zu ihm ging, kam nicht zurück.
say-then_take_my_fathers-f2e7 = Dann nimm das Schwert meines Vaters. Hinab geht es durch das Mausoleum, hinter den Gräbern.
say-the_way_down_is-280e = Hinab geht es durch das Mausoleum, hinter den Gräbern. Sieh in die Urnen: Ratten horten, was glänzt.
say-my_locket_take_my-29e1 = Mein Medaillon! Nimm den Stab meiner Mutter. Er verbrennt Knochen, und da unten gibt es Schlimmeres als den Wächter.
say-the_warden_has_the-951d = Der Wächter hat den Schlüssel zur untersten Ebene. Hinter dieser Tür ist der Lich, der sie alle weckt.
say-the_graves_are_quiet-065c = Endlich sind die Gräber still. Danke.
say-buying_or_mending-1cee = Kaufen oder richten?
say-show_me_your_wares-9d94 = Zeig mir deine Waren.
say-mend_my_gear_for-70c2 = Richte meine Ausrüstung, für 15 Gold.
say-gold_is_no_use-76cf = Gold nützt hier unten nichts. Bring mir die Münzen, die die Toten tragen.

## Prompts, and what triggers say

say-go_down-4925 = Hinabsteigen
say-go_up-2e7e = Hinaufsteigen
say-go_to_the_town-38f7 = Zur Stadt gehen
say-break_the_urn-868e = Urne zerschlagen
say-pull_the_lever-12a5 = Hebel ziehen
say-rattle_the_gate-b667 = Am Tor rütteln
say-unlock_the_door-3902 = Tür aufschließen
say-it_is_locked-1647 = Sie ist verschlossen.
say-it_is_shut_fast-b23d = Es ist fest zu. Eine Kette läuft an der Decke zurück.
say-a_gate_grinds_open-e02e = Ein Tor geht knirschend auf. Etwas hat es gehört.
say-the_shrine_heals_you-97ad = Der Schrein heilt dich. Von nun an führt das Mausoleum hierher.
say-the_roof_gives_way-d930 = Die Decke gibt nach.
say-maras_locket_beside_you-4076 = Maras Medaillon! Neben dir öffnet sich ein Weg nach Hause.
say-you_take_the_wardens-c95b = Du nimmst den Schlüssel des Wächters.
say-another_one_your_bones-68bb = „Noch einer. Auch deine Knochen werden mir dienen.“
say-keep_a_vigil-4ee5 = Wache halten
say-the_flame_leaps_up-0dda = Die Flamme lodert auf. Die Toten haben sie gesehen.
say-a_keeper_comes-edb0 = Ein Hüter kommt.
say-touch_the_seal-aff9 = Siegel berühren
say-it_holds_until_a-dbed = Es hält, bis an allen drei Schreinen Wache gehalten wurde.
say-the_lichs_seal_is-4c22 = Das Siegel des Lichs ist gebrochen.
