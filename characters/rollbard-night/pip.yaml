name: Pip Tumbledown
concept: Runaway goose-herd who kept the goose
stats: {might: d8, spirit: d12, grace: d10, intellect: d6}
