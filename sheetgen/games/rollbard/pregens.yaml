# What `sheetgen generate` rolls. A concept has a trait of each kind, and no trait comes twice.
# Each stat is the best of as many concepts as the others, so that they take turns.

game: rollbard
pregens: Wayfarers
tables:
  concept:
    - concept: Retired siege engineer who now only opens doors
      best: might
      worst: grace
      traits:
        - {name: Walls are suggestions, kind: aspect, note: You see the weak stone in anything built}
        - {name: Short-handled sledge, kind: weapon, note: "Has a name, and answers to it"}
        - {name: Rigging, kind: skill, note: With rope and a beam you can lift a cart}
        - {name: One good knock, kind: power, note: Strike a wall and hear every room behind it}
      inventory: [Block and tackle, Iron wedges, Chalk line, Dented helmet]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Old campaigner, kind: aspect, note: Has slept in worse places than this}]
        sixth trait:
          - {}
          - traits: [{name: Scrounging, kind: skill, note: Any ruin holds the part you need}]
        hook:
          - notes: A town you once breached has invited you to a feast in your honor. You would like to know why.
          - notes: Someone is opening vaults with a method that you taught to only one person, and you were at her funeral.
    - concept: Ferry hauler who once pulled the river off course
      best: might
      worst: intellect
      traits:
        - {name: Never lets go, kind: aspect, note: "Of a rope, a grudge or a friend"}
        - {name: Iron-shod pole, kind: weapon, note: Twelve feet of keeping your distance}
        - {name: Reading water, kind: skill, note: "Knows the ford, the snag and the undertow"}
        - {name: The river owes you, kind: power, note: Running water will carry you where you point}
      inventory: [Tow rope, Oilskin cape, Smoked eel, "Toll box, nearly empty"]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Everyone crosses sometime, kind: aspect, note: "Remembers each face, and where it was going"}]
        sixth trait:
          - {}
          - traits: [{name: Deep lungs, kind: skill, note: "Four minutes under, five if annoyed"}]
        hook:
          - notes: A passenger paid with a coin stamped with your face and next year's date.
          - notes: The village that lost its river has hired a lawyer, and the village that got it has hired an assassin.
    - concept: Carnival wrestler, undefeated except by a bear
      best: might
      worst: intellect
      traits:
        - {name: Crowd's darling, kind: aspect, note: Twice as strong with someone watching}
        - {name: The Miller's Hug, kind: weapon, note: A hold that ends most arguments}
        - {name: Taking a fall, kind: skill, note: "Can lose convincingly, from any height"}
        - {name: Rooted, kind: power, note: Plant your feet and nothing living moves you}
      inventory: [Spangled mask, Champion's belt, Pot of liniment, Bag of honey cakes]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Gentle giant, kind: aspect, note: Children and horses trust you at once}]
        sixth trait:
          - {}
          - traits: [{name: Sizing up, kind: skill, note: One handshake tells you how they fight}]
        hook:
          - notes: The bear spoke to you in the clinch. It said, "Help me, I am the duke."
          - notes: You were paid to throw your last bout, and forgot. The people who paid have not.
    - concept: Blacksmith hunting down every sword they ever sold
      best: might
      worst: grace
      traits:
        - {name: Answers for the work, kind: aspect, note: No rest while one of those blades does harm}
        - {name: Cross-peen hammer, kind: weapon, note: "Makes swords, and unmakes them"}
        - {name: Field repairs, kind: skill, note: A campfire and a rock will do for a forge}
        - {name: Iron remembers, kind: power, note: Touch a weapon to see its last blow}
      inventory: [Tongs, Scorched apron, Ledger of buyers, Sack of broken hilts]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Fireproof hands, kind: aspect, note: Picks up coals without thinking}]
        sixth trait:
          - {}
          - traits: [{name: Hard bargaining, kind: skill, note: Knows what everything cost to make}]
        hook:
          - notes: Forty-one swords are accounted for. The forty-second has just been used to crown a king.
          - notes: The last name in your ledger is in your own handwriting, and it is yours.
    - concept: Temple doorkeeper whose temple wandered off
      best: might
      worst: grace
      traits:
        - {name: None shall pass, kind: aspect, note: At your best with something behind you to guard}
        - {name: The door bar, kind: weapon, note: "Oak, six feet, still warm from the sun"}
        - {name: Spotting trouble, kind: skill, note: Knows a thief by the way they wipe their feet}
        - {name: Threshold, kind: power, note: Draw a line that the uninvited cannot cross}
      inventory: [Enormous key, Doormat, Stick of chalk, Guest book]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Patient as a step, kind: aspect, note: Can wait all night without a yawn}]
        sixth trait:
          - {}
          - traits: [{name: Rites by ear, kind: skill, note: Has overheard every ceremony there is}]
        hook:
          - notes: You left your post for five minutes. The footprints are forty feet apart, and lead north.
          - notes: Your key has begun to fit other doors, and each opens on the same dim aisle.
    - concept: Troll-raised shepherd, small for the family
      best: might
      worst: intellect
      traits:
        - {name: Runt of the litter, kind: aspect, note: Nothing large has ever frightened you}
        - {name: Ram's-horn crook, kind: weapon, note: "Catches ankles, necks and ledges"}
        - {name: Crag walking, kind: skill, note: Goes up a cliff with a ewe under each arm}
        - {name: Stone nap, kind: power, note: Hold your breath and pass for a boulder}
      inventory: [Sheepskin coat, Wheel of hard cheese, Sheep bells, Mother's knitted hat]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Troll manners, kind: aspect, note: Fluent in gravel and insults}]
        sixth trait:
          - {}
          - traits: [{name: Weather nose, kind: skill, note: Smells a storm a day away}]
        hook:
          - notes: Your mother was caught by the dawn, and somebody has carted her off to decorate a garden.
          - notes: You count the flock every night. Since the new moon there has been one too many.
    - concept: Pallbearer to a king who will not stay buried
      best: might
      worst: spirit
      traits:
        - {name: Bears any burden, kind: aspect, note: Has never once put it down}
        - {name: Coffin-lid shield, kind: weapon, note: "Brass handles, barely used"}
        - {name: Solemn bearing, kind: skill, note: No guard likes to stop a funeral}
        - {name: Lie down, kind: power, note: Your hand on its chest stills a dead thing}
      inventory: [Black gloves, Box of long nails, Folding spade, "Royal shroud, torn"]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Last confidant, kind: aspect, note: "The king talks in his sleep, and names names"}]
        sixth trait:
          - {}
          - traits: [{name: Spadework, kind: skill, note: "Six feet in an hour, with square corners"}]
        hook:
          - notes: You have buried him four times. Last time he begged you to stop the wedding.
          - notes: The other five pallbearers have died in the order that they stood. You were at the back.
    - concept: Lighthouse keeper from a sea that dried up
      best: spirit
      worst: grace
      traits:
        - {name: Keeps the light, kind: aspect, note: Has not missed a night in thirty years}
        - {name: Storm lantern, kind: weapon, note: "Heavy brass, on a good long chain"}
        - {name: Signaling, kind: skill, note: "Flags, mirrors, smoke or knocks"}
        - {name: Homeward beam, kind: power, note: The lost can see your lamp through anything}
      inventory: [Flask of lamp oil, Spyglass, "Tide tables, obsolete", Ship's biscuit]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Good at being alone, kind: aspect, note: Silence and darkness are old colleagues}]
        sixth trait:
          - {}
          - traits: [{name: Salvage, kind: skill, note: Knows where a wreck keeps its valuables}]
        hook:
          - notes: Last night, far out on the salt flats, a ship signaled for a pilot.
          - notes: You found the sea. It is in a bottle, in a rich man's study, and the cork is working loose.
    - concept: Hedge priest of a very small god
      best: spirit
      worst: might
      traits:
        - {name: First and only believer, kind: aspect, note: "Your god hears you, having nobody else"}
        - {name: Swinging censer, kind: weapon, note: "Smoke first, then the brass"}
        - {name: Bedside manner, kind: skill, note: Can talk anyone through the worst night}
        - {name: Modest miracle, kind: power, note: Anything that would fit in a teacup}
      inventory: ["God, in a walnut shell", Candle ends, Begging bowl, Clean bandages]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Welcome in kitchens, kind: aspect, note: "There is always soup, and gossip with it"}]
        sixth trait:
          - {}
          - traits: [{name: Herb lore, kind: skill, note: "Knows what cures, and how much of it kills"}]
        hook:
          - notes: Your god has grown an inch this week. Somebody else has started praying, and for terrible things.
          - notes: A great temple has offered to buy your god. They seem frightened of it.
    - concept: Midwife who argues with Death and often wins
      best: spirit
      worst: grace
      traits:
        - {name: Not today, kind: aspect, note: Calmest in the room when a life is at stake}
        - {name: Silver shears, kind: weapon, note: "Cut cords, curses and conversations"}
        - {name: Taking charge, kind: skill, note: Even dukes go and boil water}
        - {name: One more breath, kind: power, note: Hold someone on this side until dawn}
      inventory: [Bag of clean linen, Ear trumpet, Flask of plum brandy, Red thread]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Delivered half the county, kind: aspect, note: And remembers who the fathers were}]
        sixth trait:
          - {}
          - traits: [{name: Neat stitching, kind: skill, note: Closes a wound by candlelight}]
        hook:
          - notes: Death has asked for a favor. Someone close to it is expecting.
          - notes: You swapped two babies once, for the best of reasons. They both come of age this spring.
    - concept: Banner-bearer of an army that went home
      best: spirit
      worst: intellect
      traits:
        - {name: Last one standing, kind: aspect, note: Nobody gave you the order to stop}
        - {name: Banner pike, kind: weapon, note: The sharp end is under the tassel}
        - {name: Rallying cry, kind: skill, note: "Carries over wind, drums and despair"}
        - {name: The old company, kind: power, note: "Raise the flag, and shadows fall in behind"}
      inventory: [Patched banner, Muster roll, Boot polish, Sealed orders]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Looks official, kind: aspect, note: Gates open for that much gold braid}]
        sixth trait:
          - {}
          - traits: [{name: Forced march, kind: skill, note: "Thirty miles, singing"}]
        hook:
          - notes: The enemy's banner-bearer has not gone home either, and has written to suggest lunch.
          - notes: Your sealed orders say to open them when all is lost. Lately the wax has been softening.
    - concept: Professional mourner who can hear the deceased
      best: spirit
      worst: might
      traits:
        - {name: Has wept for worse, kind: aspect, note: No horror is new to you}
        - {name: The long keen, kind: weapon, note: A wail that cracks glass and nerve}
        - {name: Reading a room, kind: skill, note: Sees who is only pretending to be sorry}
        - {name: Last words, kind: power, note: The newly dead will answer one question}
      inventory: [Black veil, Half an onion, Stack of handkerchiefs, Funeral biscuits]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Invited everywhere, kind: aspect, note: Nobody checks the name of a mourner}]
        sixth trait:
          - {}
          - traits: [{name: Wills and heirs, kind: skill, note: Knows who gains from any death}]
        hook:
          - notes: You have been paid in advance to mourn someone in perfect health. The date is Thursday.
          - notes: At the last funeral the coffin said nothing at all. You are sure that it was empty.
    - concept: Beekeeper and regent to an infant queen
      best: spirit
      worst: grace
      traits:
        - {name: Never flinches, kind: aspect, note: Ten thousand stings have made you serene}
        - {name: Hive on a stick, kind: weapon, note: Nobody has ever needed it explained}
        - {name: Soothing, kind: skill, note: Slow hands and smoke calm nearly anything}
        - {name: Tell the bees, kind: power, note: They bring back news from three miles round}
      inventory: [Wicker veil, Smoke pot, Jar of dark honey, Ball of wax]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Courtly manners, kind: aspect, note: Learned from a very strict monarchy}]
        sixth trait:
          - {}
          - traits: [{name: Honey cures, kind: skill, note: "For burns, coughs and bad tempers"}]
        hook:
          - notes: The old queen was murdered, and the bees have danced you a description of a human being.
          - notes: This year's honey gives everyone the same dream, of a door in a hill.
    - concept: Oathbreaker knight, working off the debt
      best: spirit
      worst: intellect
      traits:
        - {name: Nothing left to lose, kind: aspect, note: Shame and threats slide off you}
        - {name: Blunted longsword, kind: weapon, note: You may sharpen it when you are forgiven}
        - {name: Horsemanship, kind: skill, note: "The horse, at least, still speaks to you"}
        - {name: Binding word, kind: power, note: A promise made to you burns if broken}
      inventory: ["Shield, painted over", Tally of good deeds, "Whetstone, unused", Bedroll]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Knows the great houses, kind: aspect, note: And the back door of each}]
        sixth trait:
          - {}
          - traits: [{name: Standing vigil, kind: skill, note: Wakes at the smallest wrong sound}]
        hook:
          - notes: You broke your oath by sparing a child. The child is grown now, and raising an army.
          - notes: You owe a hundred good deeds and have done ninety-nine. Someone keeps getting to the last one first.
    - concept: Burglar who only puts things back
      best: grace
      worst: might
      traits:
        - {name: Guilty conscience, kind: aspect, note: Boldest when righting an old wrong}
        - {name: Weighted silk sash, kind: weapon, note: "A rope, a cosh and quite becoming"}
        - {name: Locks and latches, kind: skill, note: Leaves them better oiled than before}
        - {name: Where it belongs, kind: power, note: A stolen thing tugs you toward its home}
      inventory: [Lockpicks, Felt slippers, Sack of other people's things, Apology cards]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Forgettable face, kind: aspect, note: Witnesses describe someone else}]
        sixth trait:
          - {}
          - traits: [{name: Casing the house, kind: skill, note: One stroll past gives you the floor plan}]
        hook:
          - notes: "One item is left from your father's hoard: a small crown, for a head that is not human."
          - notes: You returned a mirror last month, and something that was in it has followed you out.
    - concept: Tightrope walker who has never touched the ground
      best: grace
      worst: might
      traits:
        - {name: Head for heights, kind: aspect, note: "The longer the drop, the steadier you are"}
        - {name: Balancing pole, kind: weapon, note: Sweeps a whole stairway clear}
        - {name: Tumbling, kind: skill, note: "Through windows, under carts, out of trouble"}
        - {name: Thread walking, kind: power, note: A cobweb or a sunbeam will bear you}
      inventory: [Short stilts, Coil of fine wire, Hammock, Bag of rosin]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Born to applause, kind: aspect, note: Can hold any crowd's eyes upward}]
        sixth trait:
          - {}
          - traits: [{name: Knots, kind: skill, note: Has trusted your life to each one}]
        hook:
          - notes: A fortune-teller said that the earth is waiting for you. Lately it bulges a little as you pass.
          - notes: Someone cut your sister's rope. She has not come down yet, and you mean to find where she fell to.
    - concept: Royal courier with one letter left to deliver
      best: grace
      worst: spirit
      traits:
        - {name: The post gets through, kind: aspect, note: "No weather, wall or war has stopped you"}
        - {name: Letter knife, kind: weapon, note: "Slim, legal and very sharp"}
        - {name: Shortcuts, kind: skill, note: Knows the gap in every hedge}
        - {name: Seven-league step, kind: power, note: "Once you are running, the road folds"}
      inventory: [The letter, Post horn, Spare boots, "Map, much corrected"]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Good with dogs, kind: aspect, note: It took years}]
        sixth trait:
          - {}
          - traits: [{name: Seals and hands, kind: skill, note: Can tell a forgery at arm's length}]
        hook:
          - notes: The address changes every morning. Today it is the place where you slept last night.
          - notes: The letter is a pardon, eleven years late. The prisoner has since become the jailer.
    - concept: Duelist for hire who faints at the sight of blood
      best: grace
      worst: spirit
      traits:
        - {name: Fearsome reputation, kind: aspect, note: Most opponents apologize by breakfast}
        - {name: Buttoned smallsword, kind: weapon, note: "Disarms, trips and removes trousers"}
        - {name: Footwork, kind: skill, note: Is never quite where the blow lands}
        - {name: The held moment, kind: power, note: "Between two heartbeats, take three steps"}
      inventory: [Smelling salts, White gloves, Visiting cards, Excellent hat]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Knows the code, kind: aspect, note: Can find a rule against anything}]
        sixth trait:
          - {}
          - traits: [{name: Cutting remarks, kind: skill, note: "Makes them angry, then careless"}]
        hook:
          - notes: Both sides of the same duel have hired you, and you have spent both fees.
          - notes: Your old teacher has been killed with a stroke that only the two of you knew.
    - concept: Poacher turned guide to the Hungry Wood
      best: grace
      worst: spirit
      traits:
        - {name: The wood knows you, kind: aspect, note: "It has tasted you once, and did not care for it"}
        - {name: Yew shortbow, kind: weapon, note: Quiet as a dropped leaf}
        - {name: Tracking, kind: skill, note: Reads yesterday in the mud}
        - {name: Hare's shape, kind: power, note: Until somebody says your name}
      inventory: [Snare wire, Moss-green cloak, Bird whistle, Cold pheasant pie]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Friends in low cottages, kind: aspect, note: Fed half the valley one hard winter}]
        sixth trait:
          - {}
          - traits: [{name: Snares, kind: skill, note: "For rabbits, or gamekeepers"}]
        hook:
          - notes: You have brought back everyone you ever took in. Once, you brought back one extra.
          - notes: The edge of the wood was a mile from the village last spring. Now it is at the well.
    - concept: Chimney sweep who has heard every secret in town
      best: grace
      worst: might
      traits:
        - {name: Fits anywhere, kind: aspect, note: "If your head goes through, so do you"}
        - {name: Wire brush on a rod, kind: weapon, note: Reaches round corners}
        - {name: Eavesdropping, kind: skill, note: Every flue is an ear trumpet}
        - {name: Hearth to hearth, kind: power, note: Go up one chimney and come down another}
      inventory: [Bag of soot, Knotted rope, Goggles, Tame jackdaw]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Lucky to meet, kind: aspect, note: Strangers want to shake your hand}]
        sixth trait:
          - {}
          - traits: [{name: Climbing blind, kind: skill, note: Fingers and knees find the way}]
        hook:
          - notes: The palace has forty chimneys and thirty-nine fireplaces. You have been down the fortieth once.
          - notes: You overheard a murder being planned, but not which house you were in.
    - concept: Dancing master, escaped from the fairy court
      best: grace
      worst: might
      traits:
        - {name: A century of practice, kind: aspect, note: "Cannot be tired, hurried or wrong-footed"}
        - {name: Steel-ribbed fan, kind: weapon, note: Says no in eleven ways}
        - {name: Perfect etiquette, kind: skill, note: Never gives offense by accident}
        - {name: May I have this dance, kind: power, note: Whoever takes your hand must follow}
      inventory: [Worn-out slippers, Iron nail on a string, Dance card, "Coat, long out of fashion"]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Wary of gifts, kind: aspect, note: Hears the hook in any bargain}]
        sixth trait:
          - {}
          - traits: [{name: Mimicry, kind: skill, note: Borrows a walk after one look}]
        hook:
          - notes: You left in the middle of a dance. Your partner is still holding the pose, and losing patience.
          - notes: Your great-grandchild has just received the same invitation that you did.
    - concept: Mapmaker whose mistakes come true
      best: intellect
      worst: might
      traits:
        - {name: Never lost, kind: aspect, note: "At worst, early for the landscape"}
        - {name: Brass dividers, kind: weapon, note: "A foot long, with two opinions"}
        - {name: Surveying, kind: skill, note: "Distance, depth and height at a glance"}
        - {name: Slip of the pen, kind: power, note: "Draw a small door or path, and find it there"}
      inventory: [Case of maps, Colored inks, Compass, "Stale bread, for erasing"]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Has been everywhere, kind: aspect, note: Can order supper in nine languages}]
        sixth trait:
          - {}
          - traits: [{name: Old boundaries, kind: skill, note: Knows what stood here before}]
        hook:
          - notes: As a student you filled an empty corner with a monster. It has sent an ambassador.
          - notes: You spilled ink on a map last week, and no word has come from that province since.
    - concept: Advocate who gets people out of bargains with devils
      best: intellect
      worst: might
      traits:
        - {name: Reads the small print, kind: aspect, note: And the smaller print inside it}
        - {name: The Collected Statutes, kind: weapon, note: "Nine pounds, with iron corners"}
        - {name: Cross-examining, kind: skill, note: Lets a liar do all the work}
        - {name: Objection, kind: power, note: Anything unearthly must stop and hear you out}
      inventory: [Horsehair wig, Fireproof gloves, Blank contracts, Pouch of salt]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Known below, kind: aspect, note: Imps ask for your autograph}]
        sixth trait:
          - {}
          - traits: [{name: A fair copy, kind: skill, note: "Any hand, any seal, by morning"}]
        hook:
          - notes: You have never lost a case. You have just found out who arranged that, and what your mother signed.
          - notes: A devil wants to hire you. It has been cheated by a nine-year-old.
    - concept: Apothecary and reformed poisoner
      best: intellect
      worst: spirit
      traits:
        - {name: A little of everything, kind: aspect, note: Years of tasting have left you hard to poison}
        - {name: Bandolier of vials, kind: weapon, note: "Smoke, itch, sleep and one unlabeled"}
        - {name: Diagnosis, kind: skill, note: Knows from the fingernails what they had for lunch}
        - {name: Bitter truth, kind: power, note: "One drop, and they answer one question honestly"}
      inventory: [Mortar and pestle, Charcoal biscuits, Tiny scales, Jar of leeches]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Former clients, kind: aspect, note: Powerful people who would rather you were happy}]
        sixth trait:
          - {}
          - traits: [{name: Sleight of hand, kind: skill, note: "Which cup was yours, again?"}]
        hook:
          - notes: Your slowest poison takes twenty years. You have five months to find the man and cure him.
          - notes: Someone is using your old recipes, and signing the work with your name.
    - concept: Clockmaker living eleven seconds ahead
      best: intellect
      worst: spirit
      traits:
        - {name: Saw it coming, kind: aspect, note: Ducks first and explains afterward}
        - {name: Wind-up crossbow, kind: weapon, note: Fires when you set it to}
        - {name: Mechanisms, kind: skill, note: Traps and locks are just rude clocks}
        - {name: Borrowed minute, kind: power, note: "Take it now, and lose it later"}
      inventory: [Roll of tiny tools, Three watches, Clockwork mouse, Oil can]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Finishes your sentences, kind: aspect, note: Unnerving in a negotiation}]
        sixth trait:
          - {}
          - traits: [{name: Fine measurement, kind: skill, note: Notices what has been moved a hair}]
        hook:
          - notes: It used to be twelve seconds. Whatever you got ahead of is catching up.
          - notes: You built a clock to count down the life of a tyrant. He died years ago, and it is still going.
    - concept: Librarian in pursuit of one very overdue book
      best: intellect
      worst: might
      traits:
        - {name: Has read about this, kind: aspect, note: There was a chapter on it somewhere}
        - {name: Ladder hook, kind: weapon, note: Fetches things down from high places}
        - {name: Dead languages, kind: skill, note: Including two that are only resting}
        - {name: Hush, kind: power, note: "No sound at all, for ten paces round"}
      inventory: [Date stamp, Index cards, Reading lamp, Writ of recovery]
      tables:
        fifth trait:
          - {}
          - traits: [{name: The look, kind: aspect, note: Makes anyone feel nine years old}]
        sixth trait:
          - {}
          - traits: [{name: Cross-referencing, kind: skill, note: Finds the one paper that matters}]
        hook:
          - notes: The book is three hundred years overdue, and the borrower keeps renewing it.
          - notes: Pages of the book are turning up nailed to doors. Each describes the next day in that house.
    - concept: Tax collector assigned to dragons
      best: intellect
      worst: grace
      traits:
        - {name: Used to being unwelcome, kind: aspect, note: Threats are just the start of the paperwork}
        - {name: Iron yardstick, kind: weapon, note: For measuring hoards and rapping snouts}
        - {name: Appraisal, kind: skill, note: Counts a heap of gold by its shadow}
        - {name: Audit, kind: power, note: "Ask what they are hiding, and they glance at it"}
      inventory: [Abacus, Singed receipt book, Wet blanket, Seal of office]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Crown warrant, kind: aspect, note: "Technically, you may enter anywhere"}]
        sixth trait:
          - {}
          - traits: [{name: Flattery, kind: skill, note: Knows what to say about scales}]
        hook:
          - notes: One dragon has overpaid for a century. You must deliver the refund, and the treasury wants you stopped.
          - notes: The queen's accounts show a deduction that only dragons may claim.
    - concept: Village puzzle champion who out-riddled a sphinx
      best: intellect
      worst: grace
      traits:
        - {name: Thinks sideways, kind: aspect, note: The obvious answer never gets in your way}
        - {name: Knitting needles, kind: weapon, note: "Steel, size four, always to hand"}
        - {name: Riddles and codes, kind: skill, note: Does them to get to sleep}
        - {name: Unanswerable question, kind: power, note: Leaves a listener lost in thought}
      inventory: [Half-knitted scarf, Flask of tea, Puzzle box, Sphinx feather]
      tables:
        fifth trait:
          - {}
          - traits: [{name: Seems harmless, kind: aspect, note: People explain their plans to you}]
        sixth trait:
          - {}
          - traits: [{name: Village parallels, kind: skill, note: Every villain is like someone back home}]
        hook:
          - notes: By custom you now hold the sphinx's post. You have not yet been told what it was guarding.
          - notes: You have realized that your answer was wrong. The sphinx let you pass on purpose.
  keepsake:
    - inventory: [A key to no known lock]
    - inventory: [Half of a love letter]
    - inventory: [Dice that roll low]
    - inventory: [A stranger's wedding ring]
    - inventory: ["A tooth, not yours"]
    - inventory: [Tin soldier]
    - inventory: [Ticket to a closed theater]
    - inventory: [Seed that is always warm]
    - inventory: [An unpaid bar bill]
    - inventory: [Bell with no clapper]
    - inventory: [Portrait of a dog]
    - inventory: [One very good sock]
    - inventory: [Jar of home soil]
    - inventory: ["Wanted poster, unflattering"]
    - inventory: [Grandmother's spoon]
    - inventory: [A pressed blue flower]
    - inventory: ["Chess piece, the wrong color"]
    - inventory: [Someone else's medal]
