from actlib.teaching.questions import Choice, Question, Right, Wrong

QUESTIONS: dict[str, Question] = {
    "negative_share": Choice(
        title="Predict: how many are negative?",
        prompt="What share of the pre-activations do you expect to be negative?",
        options=[
            Right("Most of them."),
            Wrong(
                "About half.",
                "That holds for a network at the start, with its random weights. Training has moved these.",
            ),
            Wrong("Very few.", "Nothing in training keeps a unit's input above 0."),
        ],
        hints=[
            "Must every unit respond to every word?",
            "A unit that waits for one pattern is quiet the rest of the time.",
        ],
        solution="On this text, {{ negative:.0% }} of them are negative.",
        explanation="So the negative side, where the rules differ most, is where this model spends most of its time.",
    ),
    "noticed": Choice(
        title="Predict: which swaps will it notice?",
        prompt="We will try the other forms of GELU, and Leaky ReLU with several slopes. Which swaps will make the perplexity at least twice as large?",
        options=[
            Wrong("All of them.", "The forms of GELU differ very little, as lesson 05 measured."),
            Right("Only those with Leaky ReLU."),
            Wrong(
                "None of them.",
                "The rules look alike from afar, but this model's inputs lie where they differ.",
            ),
        ],
        hints=[
            "How far apart are the forms of GELU?",
            "And how far is Leaky ReLU from GELU at an input such as −2?",
        ],
        solution="With every form of GELU the perplexity stays between {{ min(scores[:3]):.1f }} and {{ max(scores[:3]):.1f }}. With Leaky ReLU it is {{ min(scores[3:]):.0f }} or more.",
        explanation="The perplexity is {{ scores[0]:.0f }} as trained, and {{ scores[-1]:.0f }} with this course's Leaky ReLU.",
    ),
    "what_it_shows": Choice(
        title="Exercise: what did we learn?",
        prompt="What do these swaps show?",
        options=[
            Wrong(
                "Leaky ReLU trains worse than GELU.",
                "No model was trained with Leaky ReLU here. The weights were all fitted to another rule.",
            ),
            Right("These weights depend on the rule that they were trained with."),
            Wrong(
                "The activation does not matter.",
                "The two GELU forms scored almost alike, but the other swaps changed the score greatly.",
            ),
        ],
        hints=[
            "Which rule were these weights trained with?",
            "What would a fair comparison have to do for each rule?",
        ],
        solution="The weights were fitted to one rule, so a swap measures how far the new rule is from that one. To learn which trains better, train a model with each.",
    ),
}
