# The words that stat lines and gear are written in: for each language, each meaning with its
# spellings. Accents may be left out in typing. Case does not count, except that a spelling with a
# capital is not met in lower case: `1 Arm` is Armor, and `1 arm` is a limb.
#
# `uso|/s` is uso and usos, and `us|o/i` is uso and usi.
# A `?` marks what could be English too. It counts only in a text that shows its language.

en:
  # Scores
  hp: hp, hit protection, hit points, hit point
  armor: armor, armour, Arm
  str: str, strength
  dex: dex, dexterity
  wil: wil, will, willpower
  # Tags
  damage: damage, dmg
  blast: blast
  bulky: bulky
  petty: petty
  uses: use, uses
  charges: charge, charges
  recharge: recharge
  detachment: detachment
  weak: weak
  fast: fast
  strong: strong
  sweeping: sweeping
  # Words that join things, or stand beside a tag without changing it
  and: and
  or: or
  counts as: a, as, acts, counts, fights, is, treat, treated
  each: each
  manner: heavy, light, melee, ranged, thrown
  target: against, to, versus, vs
  conditional: after, if, in, once, unless, when, whenever, while
  # Weapons that come in pairs, so that `d6 claws` is damage and not a count of claws
  paired: arms, claws, fangs, fists, hands, hooves, horns, jaws, mandibles, nails, pincers,
    spines, talons, tendrils, tentacles, tusks
  # Words that show that a die or a score is not the foe's or the item's own
  effect: appearing, appears, critical, groups of, packs of, save, saves
  making: calls, lays, spawns, splits, summon, summons
  healing: heal, healed, healing, heals, recovers, restored, restores
  amount: days, feet, ft, hours, minutes, per, rounds, times, turns
  without: 'no'
  ignores: ignore, ignored, ignores, ignoring
  # Labels and headings in a book
  attacks: attack, attacks
  stats: stats, statistics
  treasure: treasure, treasures, items, loot, gear, equipment, reliquary, artifacts, artefacts
  # Things that the rules treat in a way of their own
  gold: gold, gold coins, gold piece, gold pieces, gp
  fatigue: fatigue
  slots: slot, slots
  relic: relic, relics
  scroll: scroll, scrolls
  spell: spell, spellbook, spellbooks, spells
  shield: buckler, bucklers, pavise, pavises, shield, shields, targe, targes
  worn: brigandine, chainmail, gambeson, helm, helmet, leather, mail, plate

de:
  hp: tp?, trefferschutz|/punkte, trefferpunkte
  armor: rüstung, ruestung, rüstungspunkt|/e
  str: st?, stä?, stärke
  dex: ge?, ges?, geschick, geschicklichkeit
  wil: wk?, willenskraft
  damage: schaden
  blast: explosion?, explosiv
  bulky: sperrig|/e/er/es
  petty: winzig|/e/er/es, kleinkram
  uses: anwendung|/en, nutzung|/en, verwendung|/en, benutzung|/en
  charges: ladung|/en, aufladungen
  recharge: aufladen, aufladung
  detachment: trupp|/e
  weak: schwach
  fast: schnell
  strong: stark?
  sweeping: flächig
  and: und
  or: oder
  each: je?, jeweils
  target: gegen
  conditional: falls?, solange, wenn
  effect: kritisch|/e/em/en/er, rettungswurf
  healing: heilt, heilung
  amount: fuß, meter?, minuten, runde|/n, stunde|/n, tage
  without: kein|/e, ohne
  ignores: ignoriert
  gold: goldstücke
  fatigue: erschöpfung
  relic: relikt
  scroll: schriftrolle|/n
  spell: zauber, zauberbuch, zauberbücher
  shield: schild, holzschild, rundschild, turmschild

es:
  hp: pg?, pv?, protección contra golpes
  armor: armadura
  str: fue?, fuerza
  dex: des?, destreza
  wil: vol?, voluntad
  damage: daño, de daño
  blast: estallido, explosión?
  bulky: voluminos|o/a/os/as
  petty: menud|o/a/os/as, insignificante|/s
  uses: uso|/s
  charges: carga|/s
  recharge: recarga
  detachment: destacamento
  weak: débil
  fast: rápid|o/a
  strong: fuerte
  sweeping: ampli|o/a
  and: y?, e?
  or: o?, u?
  each: cada uno, cada una
  target: contra?
  conditional: cuando, mientras, si?
  effect: crítico, salvación
  healing: cura, recupera
  amount: asalto|/s, días, hora|/s, metros?, minutos, rondas, turno|/s
  without: sin?
  ignores: ignora, ignora la
  fatigue: fatiga
  relic: reliquia
  scroll: pergamino|/s
  spell: grimorio|/s, hechizo|/s
  shield: escudo|/s, broquel, rodela

fr:
  hp: pc?, pv?, protection des coups
  armor: armure, d’armure, d'armure, l’armure, l'armure
  str: for?, force?
  dex: dextérité
  wil: vol?, volonté
  damage: dégât|/s, de dégâts
  blast: explosif|/s, explosive?, explosives?, explosion?
  bulky: encombrant|/e/s/es
  petty: infime|/s, négligeable|/s, menu?, menue
  uses: usages, usage?, utilisation|/s
  detachment: détachement
  weak: faible
  fast: rapide
  strong: fort?, forte
  sweeping: ample?
  and: et?
  or: ou
  each: chacun|/e
  target: contre
  conditional: lorsque, quand, si?
  effect: critique?, critiques?, sauvegarde
  healing: soigne, guérit
  amount: heure|/s, jours, mètres?, pieds, tours?
  without: sans?
  relic: relique
  scroll: parchemin|/s
  spell: livre de sorts, livres de sorts, grimoire?
  shield: bouclier|/s, écu, rondache

it:
  hp: pf?, protezione dalle ferite, punti ferita
  armor: armatura, l’armatura, l'armatura
  str: for?, forza
  dex: des?, destrezza
  wil: vol?, volontà
  damage: dann|o/i, di danno
  blast: scoppio
  bulky: ingombrant|e/i
  petty: minuto, minuta
  uses: us|o/i, utilizz|o/i
  charges: carica, cariche
  recharge: ricarica
  detachment: formazione
  weak: debole
  fast: rapid|o/a
  strong: forte
  sweeping: ampi|o/a
  and: e?, ed?
  or: o?, oppure
  each: ciascun|o/a
  target: contro
  conditional: finché, quando, se?
  effect: critico, salva, salvezza
  healing: cura, recupera, guarisce
  amount: giorni, metri, minuti, ore?, piedi, turni
  without: senza
  ignores: ignora
  fatigue: fatica
  relic: reliquia
  scroll: pergamen|a/e
  spell: grimorio, incantesim|o/i
  shield: scud|o/i, brocchiero

pl:
  hp: ochr, ochron|a/y, ochrona przed trafieniem
  armor: pancerz|/a/e/y
  str: sił|/a/y
  dex: zre, zrę, zręczność, zręczności
  wil: wol|/a/i
  damage: obrażenia, obrażeń
  blast: podmuch
  bulky: nieporęczn|y/a/e/ą/i/ych
  petty: drobiazg|/i, drobn|y/a/e
  uses: użyci|e/a, użyć
  charges: ładunek, ładunki, ładunków
  recharge: ładowanie, doładowanie
  detachment: oddział
  weak: słab|y/a/e
  fast: szybk|i/a/ie
  strong: siln|y/a/e
  sweeping: szerok|i/a/ie
  and: i?, oraz
  or: lub, albo
  each: każd|y/a/e
  target: przeciw|/ko
  conditional: gdy, jeśli, kiedy
  effect: krytyczne, obronny, ochronny
  healing: leczy, przywraca
  amount: dni, godzin|/y, minut|/y, rund|/y/ę, tury
  without: bez
  ignores: ignoruje
  fatigue: zmęczenie
  relic: artefakt, relikt, relikwia
  scroll: zwój, zwoje
  spell: zaklęci|e/a, zaklęć
  shield: tarcz|a/e/ę, puklerz

pt-br:
  hp: pg?, pv?, proteção contra golpes
  armor: armadura, de armadura
  str: for?, força
  dex: des?, destreza
  wil: von?, vontade
  damage: dano, de dano
  blast: explosiv|o/a/os/as, explosão
  bulky: volumos|o/a/os/as
  petty: miudeza|/s
  uses: uso|/s
  charges: carga|/s
  recharge: recarga
  detachment: destacamento
  weak: frac|o/a
  fast: rápid|o/a
  strong: forte
  sweeping: ampl|o/a
  and: e?
  or: ou
  each: cada
  target: contra?
  conditional: enquanto, quando, se?
  effect: crítico, salvamento
  healing: cura, recupera
  amount: dias, hora|/s, metros?, minutos, rodada|/s, turno|/s
  without: sem
  ignores: ignora, ignora a
  fatigue: fadiga
  relic: relíquia
  scroll: pergaminho|/s
  spell: grimório|/s, feitiço|/s
  shield: escudo|/s, broquel
