# Concepts for `sheetgen generate`, under the stat that takes their d12. `worst` takes the d6.
# A trait is [kind, name, note]. The first four are one of each kind, and no name comes twice.

might:
  - concept: Retired siege engineer who now only opens doors
    worst: grace
    traits:
      - [aspect, Walls are suggestions, You see the weak stone in anything built]
      - [weapon, Short-handled sledge, "Has a name, and answers to it"]
      - [skill, Rigging, With rope and a beam you can lift a cart]
      - [power, One good knock, Strike a wall and hear every room behind it]
      - [aspect, Old campaigner, Has slept in worse places than this]
      - [skill, Scrounging, Any ruin holds the part you need]
    gear: [Block and tackle, Iron wedges, Chalk line, Dented helmet]
    hooks:
      - A town you once breached has invited you to a feast in your honor. You would like to know why.
      - Someone is opening vaults with a method that you taught to only one person, and you were at her funeral.
  - concept: Ferry hauler who once pulled the river off course
    worst: intellect
    traits:
      - [aspect, Never lets go, "Of a rope, a grudge or a friend"]
      - [weapon, Iron-shod pole, Twelve feet of keeping your distance]
      - [skill, Reading water, "Knows the ford, the snag and the undertow"]
      - [power, The river owes you, Running water will carry you where you point]
      - [aspect, Everyone crosses sometime, "Remembers each face, and where it was going"]
      - [skill, Deep lungs, "Four minutes under, five if annoyed"]
    gear: [Tow rope, Oilskin cape, Smoked eel, "Toll box, nearly empty"]
    hooks:
      - A passenger paid with a coin stamped with your face and next year's date.
      - The village that lost its river has hired a lawyer, and the village that got it has hired an assassin.
  - concept: Carnival wrestler, undefeated except by a bear
    worst: intellect
    traits:
      - [aspect, Crowd's darling, Twice as strong with someone watching]
      - [weapon, The Miller's Hug, A hold that ends most arguments]
      - [skill, Taking a fall, "Can lose convincingly, from any height"]
      - [power, Rooted, Plant your feet and nothing living moves you]
      - [aspect, Gentle giant, Children and horses trust you at once]
      - [skill, Sizing up, One handshake tells you how they fight]
    gear: [Spangled mask, Champion's belt, Pot of liniment, Bag of honey cakes]
    hooks:
      - The bear spoke to you in the clinch. It said, "Help me, I am the duke."
      - You were paid to throw your last bout, and forgot. The people who paid have not.
  - concept: Blacksmith hunting down every sword they ever sold
    worst: grace
    traits:
      - [aspect, Answers for the work, No rest while one of those blades does harm]
      - [weapon, Cross-peen hammer, "Makes swords, and unmakes them"]
      - [skill, Field repairs, A campfire and a rock will do for a forge]
      - [power, Iron remembers, Touch a weapon to see its last blow]
      - [aspect, Fireproof hands, Picks up coals without thinking]
      - [skill, Hard bargaining, Knows what everything cost to make]
    gear: [Tongs, Scorched apron, Ledger of buyers, Sack of broken hilts]
    hooks:
      - Forty-one swords are accounted for. The forty-second has just been used to crown a king.
      - The last name in your ledger is in your own handwriting, and it is yours.
  - concept: Temple doorkeeper whose temple wandered off
    worst: grace
    traits:
      - [aspect, None shall pass, At your best with something behind you to guard]
      - [weapon, The door bar, "Oak, six feet, still warm from the sun"]
      - [skill, Spotting trouble, Knows a thief by the way they wipe their feet]
      - [power, Threshold, Draw a line that the uninvited cannot cross]
      - [aspect, Patient as a step, Can wait all night without a yawn]
      - [skill, Rites by ear, Has overheard every ceremony there is]
    gear: [Enormous key, Doormat, Stick of chalk, Guest book]
    hooks:
      - You left your post for five minutes. The footprints are forty feet apart, and lead north.
      - Your key has begun to fit other doors, and each opens on the same dim aisle.
  - concept: Troll-raised shepherd, small for the family
    worst: intellect
    traits:
      - [aspect, Runt of the litter, Nothing large has ever frightened you]
      - [weapon, Ram's-horn crook, "Catches ankles, necks and ledges"]
      - [skill, Crag walking, Goes up a cliff with a ewe under each arm]
      - [power, Stone nap, Hold your breath and pass for a boulder]
      - [aspect, Troll manners, "Fluent in gravel and insults"]
      - [skill, Weather nose, Smells a storm a day away]
    gear: [Sheepskin coat, Wheel of hard cheese, Sheep bells, Mother's knitted hat]
    hooks:
      - Your mother was caught by the dawn, and somebody has carted her off to decorate a garden.
      - You count the flock every night. Since the new moon there has been one too many.
  - concept: Pallbearer to a king who will not stay buried
    worst: spirit
    traits:
      - [aspect, Bears any burden, Has never once put it down]
      - [weapon, Coffin-lid shield, "Brass handles, barely used"]
      - [skill, Solemn bearing, No guard likes to stop a funeral]
      - [power, Lie down, Your hand on its chest stills a dead thing]
      - [aspect, Last confidant, "The king talks in his sleep, and names names"]
      - [skill, Spadework, "Six feet in an hour, with square corners"]
    gear: [Black gloves, Box of long nails, Folding spade, "Royal shroud, torn"]
    hooks:
      - You have buried him four times. Last time he begged you to stop the wedding.
      - The other five pallbearers have died in the order that they stood. You were at the back.

spirit:
  - concept: Lighthouse keeper from a sea that dried up
    worst: grace
    traits:
      - [aspect, Keeps the light, Has not missed a night in thirty years]
      - [weapon, Storm lantern, "Heavy brass, on a good long chain"]
      - [skill, Signaling, "Flags, mirrors, smoke or knocks"]
      - [power, Homeward beam, The lost can see your lamp through anything]
      - [aspect, Good at being alone, Silence and darkness are old colleagues]
      - [skill, Salvage, Knows where a wreck keeps its valuables]
    gear: [Flask of lamp oil, Spyglass, "Tide tables, obsolete", Ship's biscuit]
    hooks:
      - Last night, far out on the salt flats, a ship signaled for a pilot.
      - You found the sea. It is in a bottle, in a rich man's study, and the cork is working loose.
  - concept: Hedge priest of a very small god
    worst: might
    traits:
      - [aspect, First and only believer, "Your god hears you, having nobody else"]
      - [weapon, Swinging censer, "Smoke first, then the brass"]
      - [skill, Bedside manner, Can talk anyone through the worst night]
      - [power, Modest miracle, Anything that would fit in a teacup]
      - [aspect, Welcome in kitchens, "There is always soup, and gossip with it"]
      - [skill, Herb lore, "Knows what cures, and how much of it kills"]
    gear: ["God, in a walnut shell", Candle ends, Begging bowl, Clean bandages]
    hooks:
      - Your god has grown an inch this week. Somebody else has started praying, and for terrible things.
      - A great temple has offered to buy your god. They seem frightened of it.
  - concept: Midwife who argues with Death and often wins
    worst: grace
    traits:
      - [aspect, Not today, Calmest in the room when a life is at stake]
      - [weapon, Silver shears, "Cut cords, curses and conversations"]
      - [skill, Taking charge, Even dukes go and boil water]
      - [power, One more breath, Hold someone on this side until dawn]
      - [aspect, Delivered half the county, And remembers who the fathers were]
      - [skill, Neat stitching, Closes a wound by candlelight]
    gear: [Bag of clean linen, Ear trumpet, Flask of plum brandy, Red thread]
    hooks:
      - Death has asked for a favor. Someone close to it is expecting.
      - You swapped two babies once, for the best of reasons. They both come of age this spring.
  - concept: Banner-bearer of an army that went home
    worst: intellect
    traits:
      - [aspect, Last one standing, Nobody gave you the order to stop]
      - [weapon, Banner pike, The sharp end is under the tassel]
      - [skill, Rallying cry, "Carries over wind, drums and despair"]
      - [power, The old company, "Raise the flag, and shadows fall in behind"]
      - [aspect, Looks official, Gates open for that much gold braid]
      - [skill, Forced march, "Thirty miles, singing"]
    gear: [Patched banner, Muster roll, Boot polish, Sealed orders]
    hooks:
      - The enemy's banner-bearer has not gone home either, and has written to suggest lunch.
      - Your sealed orders say to open them when all is lost. Lately the wax has been softening.
  - concept: Professional mourner who can hear the deceased
    worst: might
    traits:
      - [aspect, Has wept for worse, No horror is new to you]
      - [weapon, The long keen, A wail that cracks glass and nerve]
      - [skill, Reading a room, Sees who is only pretending to be sorry]
      - [power, Last words, The newly dead will answer one question]
      - [aspect, Invited everywhere, Nobody checks the name of a mourner]
      - [skill, Wills and heirs, Knows who gains from any death]
    gear: [Black veil, Half an onion, Stack of handkerchiefs, Funeral biscuits]
    hooks:
      - You have been paid in advance to mourn someone in perfect health. The date is Thursday.
      - At the last funeral the coffin said nothing at all. You are sure that it was empty.
  - concept: Beekeeper and regent to an infant queen
    worst: grace
    traits:
      - [aspect, Never flinches, Ten thousand stings have made you serene]
      - [weapon, Hive on a stick, Nobody has ever needed it explained]
      - [skill, Soothing, Slow hands and smoke calm nearly anything]
      - [power, Tell the bees, They bring back news from three miles round]
      - [aspect, Courtly manners, Learned from a very strict monarchy]
      - [skill, Honey cures, "For burns, coughs and bad tempers"]
    gear: [Wicker veil, Smoke pot, Jar of dark honey, Ball of wax]
    hooks:
      - The old queen was murdered, and the bees have danced you a description of a human being.
      - This year's honey gives everyone the same dream, of a door in a hill.
  - concept: Oathbreaker knight, working off the debt
    worst: intellect
    traits:
      - [aspect, Nothing left to lose, Shame and threats slide off you]
      - [weapon, Blunted longsword, You may sharpen it when you are forgiven]
      - [skill, Horsemanship, "The horse, at least, still speaks to you"]
      - [power, Binding word, A promise made to you burns if broken]
      - [aspect, Knows the great houses, And the back door of each]
      - [skill, Standing vigil, Wakes at the smallest wrong sound]
    gear: ["Shield, painted over", Tally of good deeds, "Whetstone, unused", Bedroll]
    hooks:
      - You broke your oath by sparing a child. The child is grown now, and raising an army.
      - You owe a hundred good deeds and have done ninety-nine. Someone keeps getting to the last one first.

grace:
  - concept: Burglar who only puts things back
    worst: might
    traits:
      - [aspect, Guilty conscience, Boldest when righting an old wrong]
      - [weapon, Weighted silk sash, "A rope, a cosh and quite becoming"]
      - [skill, Locks and latches, Leaves them better oiled than before]
      - [power, Where it belongs, A stolen thing tugs you toward its home]
      - [aspect, Forgettable face, Witnesses describe someone else]
      - [skill, Casing the house, One stroll past gives you the floor plan]
    gear: [Lockpicks, Felt slippers, Sack of other people's things, Apology cards]
    hooks:
      - "One item is left from your father's hoard: a small crown, for a head that is not human."
      - You returned a mirror last month, and something that was in it has followed you out.
  - concept: Tightrope walker who has never touched the ground
    worst: might
    traits:
      - [aspect, Head for heights, "The longer the drop, the steadier you are"]
      - [weapon, Balancing pole, Sweeps a whole stairway clear]
      - [skill, Tumbling, "Through windows, under carts, out of trouble"]
      - [power, Thread walking, A cobweb or a sunbeam will bear you]
      - [aspect, Born to applause, Can hold any crowd's eyes upward]
      - [skill, Knots, Has trusted your life to each one]
    gear: [Short stilts, Coil of fine wire, Hammock, Bag of rosin]
    hooks:
      - A fortune-teller said that the earth is waiting for you. Lately it bulges a little as you pass.
      - Someone cut your sister's rope. She has not come down yet, and you mean to find where she fell to.
  - concept: Royal courier with one letter left to deliver
    worst: spirit
    traits:
      - [aspect, The post gets through, "No weather, wall or war has stopped you"]
      - [weapon, Letter knife, "Slim, legal and very sharp"]
      - [skill, Shortcuts, Knows the gap in every hedge]
      - [power, Seven-league step, "Once you are running, the road folds"]
      - [aspect, Good with dogs, It took years]
      - [skill, Seals and hands, Can tell a forgery at arm's length]
    gear: [The letter, Post horn, Spare boots, "Map, much corrected"]
    hooks:
      - The address changes every morning. Today it is the place where you slept last night.
      - The letter is a pardon, eleven years late. The prisoner has since become the jailer.
  - concept: Duelist for hire who faints at the sight of blood
    worst: spirit
    traits:
      - [aspect, Fearsome reputation, Most opponents apologize by breakfast]
      - [weapon, Buttoned smallsword, "Disarms, trips and removes trousers"]
      - [skill, Footwork, Is never quite where the blow lands]
      - [power, The held moment, "Between two heartbeats, take three steps"]
      - [aspect, Knows the code, Can find a rule against anything]
      - [skill, Cutting remarks, "Makes them angry, then careless"]
    gear: [Smelling salts, White gloves, Visiting cards, Excellent hat]
    hooks:
      - Both sides of the same duel have hired you, and you have spent both fees.
      - Your old teacher has been killed with a stroke that only the two of you knew.
  - concept: Poacher turned guide to the Hungry Wood
    worst: spirit
    traits:
      - [aspect, The wood knows you, "It has tasted you once, and did not care for it"]
      - [weapon, Yew shortbow, Quiet as a dropped leaf]
      - [skill, Tracking, Reads yesterday in the mud]
      - [power, Hare's shape, Until somebody says your name]
      - [aspect, Friends in low cottages, Fed half the valley one hard winter]
      - [skill, Snares, "For rabbits, or gamekeepers"]
    gear: [Snare wire, Moss-green cloak, Bird whistle, Cold pheasant pie]
    hooks:
      - You have brought back everyone you ever took in. Once, you brought back one extra.
      - The edge of the wood was a mile from the village last spring. Now it is at the well.
  - concept: Chimney sweep who has heard every secret in town
    worst: might
    traits:
      - [aspect, Fits anywhere, "If your head goes through, so do you"]
      - [weapon, Wire brush on a rod, Reaches round corners]
      - [skill, Eavesdropping, Every flue is an ear trumpet]
      - [power, Hearth to hearth, Go up one chimney and come down another]
      - [aspect, Lucky to meet, Strangers want to shake your hand]
      - [skill, Climbing blind, Fingers and knees find the way]
    gear: [Bag of soot, Knotted rope, Goggles, Tame jackdaw]
    hooks:
      - The palace has forty chimneys and thirty-nine fireplaces. You have been down the fortieth once.
      - You overheard a murder being planned, but not which house you were in.
  - concept: Dancing master, escaped from the fairy court
    worst: might
    traits:
      - [aspect, A century of practice, "Cannot be tired, hurried or wrong-footed"]
      - [weapon, Steel-ribbed fan, Says no in eleven ways]
      - [skill, Perfect etiquette, Never gives offense by accident]
      - [power, May I have this dance, Whoever takes your hand must follow]
      - [aspect, Wary of gifts, Hears the hook in any bargain]
      - [skill, Mimicry, Borrows a walk after one look]
    gear: [Worn-out slippers, Iron nail on a string, Dance card, "Coat, long out of fashion"]
    hooks:
      - You left in the middle of a dance. Your partner is still holding the pose, and losing patience.
      - Your great-grandchild has just received the same invitation that you did.

intellect:
  - concept: Mapmaker whose mistakes come true
    worst: might
    traits:
      - [aspect, Never lost, "At worst, early for the landscape"]
      - [weapon, Brass dividers, "A foot long, with two opinions"]
      - [skill, Surveying, "Distance, depth and height at a glance"]
      - [power, Slip of the pen, "Draw a small door or path, and find it there"]
      - [aspect, Has been everywhere, Can order supper in nine languages]
      - [skill, Old boundaries, Knows what stood here before]
    gear: [Case of maps, Colored inks, Compass, "Stale bread, for erasing"]
    hooks:
      - As a student you filled an empty corner with a monster. It has sent an ambassador.
      - You spilled ink on a map last week, and no word has come from that province since.
  - concept: Advocate who gets people out of bargains with devils
    worst: might
    traits:
      - [aspect, Reads the small print, And the smaller print inside it]
      - [weapon, The Collected Statutes, "Nine pounds, with iron corners"]
      - [skill, Cross-examining, Lets a liar do all the work]
      - [power, Objection, Anything unearthly must stop and hear you out]
      - [aspect, Known below, Imps ask for your autograph]
      - [skill, A fair copy, "Any hand, any seal, by morning"]
    gear: [Horsehair wig, Fireproof gloves, Blank contracts, Pouch of salt]
    hooks:
      - You have never lost a case. You have just found out who arranged that, and what your mother signed.
      - A devil wants to hire you. It has been cheated by a nine-year-old.
  - concept: Apothecary and reformed poisoner
    worst: spirit
    traits:
      - [aspect, A little of everything, Years of tasting have left you hard to poison]
      - [weapon, Bandolier of vials, "Smoke, itch, sleep and one unlabeled"]
      - [skill, Diagnosis, Knows from the fingernails what they had for lunch]
      - [power, Bitter truth, "One drop, and they answer one question honestly"]
      - [aspect, Former clients, Powerful people who would rather you were happy]
      - [skill, Sleight of hand, "Which cup was yours, again?"]
    gear: [Mortar and pestle, Charcoal biscuits, Tiny scales, Jar of leeches]
    hooks:
      - Your slowest poison takes twenty years. You have five months to find the man and cure him.
      - Someone is using your old recipes, and signing the work with your name.
  - concept: Clockmaker living eleven seconds ahead
    worst: spirit
    traits:
      - [aspect, Saw it coming, Ducks first and explains afterward]
      - [weapon, Wind-up crossbow, Fires when you set it to]
      - [skill, Mechanisms, Traps and locks are just rude clocks]
      - [power, Borrowed minute, "Take it now, and lose it later"]
      - [aspect, Finishes your sentences, Unnerving in a negotiation]
      - [skill, Fine measurement, Notices what has been moved a hair]
    gear: [Roll of tiny tools, Three watches, Clockwork mouse, Oil can]
    hooks:
      - It used to be twelve seconds. Whatever you got ahead of is catching up.
      - You built a clock to count down the life of a tyrant. He died years ago, and it is still going.
  - concept: Librarian in pursuit of one very overdue book
    worst: might
    traits:
      - [aspect, Has read about this, There was a chapter on it somewhere]
      - [weapon, Ladder hook, Fetches things down from high places]
      - [skill, Dead languages, Including two that are only resting]
      - [power, Hush, "No sound at all, for ten paces round"]
      - [aspect, The look, Makes anyone feel nine years old]
      - [skill, Cross-referencing, Finds the one paper that matters]
    gear: [Date stamp, Index cards, Reading lamp, Writ of recovery]
    hooks:
      - The book is three hundred years overdue, and the borrower keeps renewing it.
      - Pages of the book are turning up nailed to doors. Each describes the next day in that house.
  - concept: Tax collector assigned to dragons
    worst: grace
    traits:
      - [aspect, Used to being unwelcome, Threats are just the start of the paperwork]
      - [weapon, Iron yardstick, For measuring hoards and rapping snouts]
      - [skill, Appraisal, Counts a heap of gold by its shadow]
      - [power, Audit, "Ask what they are hiding, and they glance at it"]
      - [aspect, Crown warrant, "Technically, you may enter anywhere"]
      - [skill, Flattery, Knows what to say about scales]
    gear: [Abacus, Singed receipt book, Wet blanket, Seal of office]
    hooks:
      - One dragon has overpaid for a century. You must deliver the refund, and the treasury wants you stopped.
      - The queen's accounts show a deduction that only dragons may claim.
  - concept: Village puzzle champion who out-riddled a sphinx
    worst: grace
    traits:
      - [aspect, Thinks sideways, The obvious answer never gets in your way]
      - [weapon, Knitting needles, "Steel, size four, always to hand"]
      - [skill, Riddles and codes, Does them to get to sleep]
      - [power, Unanswerable question, Leaves a listener lost in thought]
      - [aspect, Seems harmless, People explain their plans to you]
      - [skill, Village parallels, Every villain is like someone back home]
    gear: [Half-knitted scarf, Flask of tea, Puzzle box, Sphinx feather]
    hooks:
      - By custom you now hold the sphinx's post. You have not yet been told what it was guarding.
      - You have realized that your answer was wrong. The sphinx let you pass on purpose.

keepsakes:
  - A key to no known lock
  - Half of a love letter
  - Dice that roll low
  - A stranger's wedding ring
  - A tooth, not yours
  - Tin soldier
  - Ticket to a closed theater
  - Seed that is always warm
  - An unpaid bar bill
  - Bell with no clapper
  - Portrait of a dog
  - One very good sock
  - Jar of home soil
  - Wanted poster, unflattering
  - Grandmother's spoon
  - A pressed blue flower
  - Chess piece, the wrong color
  - Someone else's medal
