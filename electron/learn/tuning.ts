// The recipe's constants: all that decides a default model, and which of its answers are sure, in the order of their use.
// They were chosen on the training parts of the benchmark corpora. `npm run bench:quality -- --ablate` shows what each
// mechanism is worth. How a text becomes terms is part of the model format, and is in features/blocks.ts.

export const TERMS = {
  /** The length of each block of terms in a document's vector: singles, pairs, opening and ending. */
  blockFactors: [0.7, 1.2, 1.2, 0.35],
  /** Above this mean length in characters, terms seen in one document cost much and add nothing. */
  longDocument: 500,
  /** Each class's name is one more example. */
  learnsClassNames: true,
};

export const SVM = {
  loss: 'squared-hinge' as const,
  cost: 2,
  balanced: true,
  biasFeature: 0.3,
  tolerance: 0.1,
  leastGain: 0.01,
};

/** See `Recipe.weightSearch`. */
export const CLASS_WEIGHTS = { sizeBoost: 0.15, minGain: 0.2 };

/** Sizes are in documents a class, on average. */
export const SMALL_LIBRARY = {
  /** Past this the recipe is not adapted. */
  maxSize: 100,
  /** Few examples share few pairs, so up to this size single characters count for more. */
  fewSize: 15,
  fewBlockFactors: [1, 1, 1, 0.35],
  /** Each block's factor is tried at these multiples, on a sample of the examples within these sizes. */
  factorSteps: [0.2, 1.6],
  minSample: 12,
  maxSample: 200,
  /** A change must lower the loss by this many standard errors. */
  minZ: 2,
  /** Scores are scaled to this standard deviation for the loss, so that only their ranking is compared. */
  inverseTemperature: 2,
  /** A class weight moves only if that is worth about this many held-out documents. */
  minDocumentsGained: 4,
};

export const FOLDS = {
  count: 4,
  /** A fold may hold this many times its even share of a class, so that hardly any document finds its fold full. */
  room: 1.3,
  /** From this many documents, one held-out fold is large enough, and the others are not scored. */
  largeCorpus: 20_000,
  /** Documents that share this much of their terms are near copies, and stay in one fold. */
  copyOverlap: 0.7,
  /** But so many distinct texts that make up a quarter of their class are a filled-in form. */
  formSize: 8,
};

export const BOILERPLATE = {
  /** It shows as at least so many terms that occur in exactly the same documents. */
  minMarks: 6,
  /** To sway a model it must be in so many examples, and this share, of one class, and not in nearly all documents. */
  minHolders: 5,
  minClassShare: 0.2,
  maxShare: 0.9,
  samplePerClass: 50,
  /** A term that only its holders have is part of it, if this share of them do. */
  jointShare: 0.6,
  /** Where the rest of the examples surely has less skill than this, the shared text is what they say. */
  leastSkill: 0.33,
};

export const FORM = {
  /** At least this share of a form's terms are printed. */
  printedShare: 0.35,
  /** So many printed terms stand amid its own, and at least this many for each of those. A mere repetition puts a few there. */
  minAmid: 7,
  amidShare: 0.2,
  /** With fewer terms of its own, there is nothing but the print to go by. */
  minOwnTerms: 8,
  /** Its title is its first marks, at most so many. A document with this many of them is on that form. */
  titleMarks: 12,
  minTitleMarks: 4,
  testedHolders: 9,
};

export const PILE = {
  /** Fewer unsorted documents than this, or than there are examples, show too little of the topics' shape. */
  minSize: 100,
  /** But a class with no examples has only the pile to learn from. */
  minSizeForList: 10,
  /** A larger pile is sampled. It would add little, and its graph costs time in the square of its size. */
  maxSize: 4000,
  /** With more examples a class than this, pseudo-labels have nothing left to add. */
  maxMeanClass: 100,
  /** Every step is repeated for each sixteen classes, and each unsorted document keeps a score for every class. */
  maxClasses: 200,
  /** A document is left out of it if more than this share of its terms are boilerplate. */
  maxBoilerplate: 0.25,
  /** It is dropped if it does worse by this many standard errors. It nearly always helps, so mere noise must not drop it. */
  harmZ: 1.5,
};

export const EMBEDDING = {
  /** Terms are ranked by value × document frequency to this power, since a very rare term links few documents. */
  commonness: 0.25,
  components: 128,
  /** So many components are kept. More classes need more to tell apart; with few, the later ones are mostly noise. */
  componentsPerClass: 3,
  minComponents: 32,
  neighbours: 15,
  /** Similarity is the cosine of the centred term vectors, plus this much of the components' cosine. */
  latentWeight: 0.3,
  /** In each step of smoothing, a document becomes this much of its neighbours' mean. */
  spread: 0.85,
  steps: 4,
};

export const TEACHER = {
  termsPerDocument: 300,
  /** The squared length of a document's embedding, beside 1 for its terms. */
  embeddingWeight: 0.8,
  /** A class's name and description count as one example. A seed is weaker evidence. */
  penalties: { example: 0.5, name: 0.5, seed: 1.5 },
  epochs: 8,
  /** A class with fewer examples than others is made up, to at most so many, with its likeliest unsorted documents. */
  seeds: 8,
  /** Ridge favours the classes with most examples, so the others' scores and targets are raised. */
  sizeBoosts: { scores: 0.3, targets: 0.15 },
  /** Scores are scaled to this standard deviation before the softmax. */
  inverseTemperature: 2.5,
  /** With n examples a class, chance alone gives the logarithms of the classes' estimated shares about this variance ÷ n. */
  mixNoise: 0.25,
  /** Down to this many standard deviations below the examples' mean reach, a document surely belongs to some class. */
  belongingKnee: 0.5,
  /** However far out a document lies, its pseudo-label keeps this weight, so that it still has a best class. */
  minBelonging: 0.02,
};

export const STUDENT = {
  /** It will be given whole documents, so it learns from more of each than the teacher needs. */
  termsPerDocument: 1000,
  penalty: 0.5,
  biasFeature: 0.3,
  epochs: 3,
  /** So much of the model is a fit to the examples alone, which keeps alive the classes that the pile lacks. */
  examplesShare: 0.5,
  /**
   * A model for sharing cannot recognise its pile, and is too confident of the pseudo-labels that it learned. So this share
   * of its held-out scores comes from a fit to their own pseudo-labels. More makes too little sure.
   */
  echoShare: 0.3,
};

export const MEANING = {
  /** It is tried up to so many examples a class and in all. Larger libraries gain next to nothing for minutes of encoding. */
  maxMeanClass: 100,
  maxExamples: 2500,
  /** But short texts, in characters on average, are cheap to encode, and have too few terms at any size. */
  shortText: 80,
  maxShortExamples: 20_000,
  /** The mean of all documents counts as this many of each script. */
  centreWeight: 5,
  /** Descriptions are centred this much on their own mean, and for the rest on the documents'. */
  descriptionsShare: 0.5,
  penalties: { example: 0.5, pile: 4 },
  biasFeature: 0.3,
  epochs: 6,
  /** Its cosine's part in the similarity of neighbours, and how much it is smoothed over them. */
  neighbourWeight: 0.7,
  spread: 0.7,
  /** Its squared length among the teacher's features, beside 1 for the terms. */
  teacherWeight: 0.7,
};

/** Fewer names than this, or than this share of the examples, are not worth a model. */
export const FILE_NAME = { minNames: 6, minShare: 0.02, cost: 1 };

export const FUSION = {
  /** A source is kept if it beats the classes' sizes by this much log-likelihood a document, and this many standard errors. */
  minGain: 0.05,
  minZ: 2.5,
  /** However regular a source is on the examples, it is taken to mislead for this share of documents. */
  misleadingShare: 0.02,
  /** A source that gives the chosen class this much vouches for a text that resembles nothing, such as a sheet of figures. */
  vouchingChance: 0.7,
  /** For so few of the examples it may be too unclear to count. */
  unclearShare: 0.05,
  powers: [1, 0.8, 0.6, 0.4, 0.2, 0],
  /** What the powers are until held-out documents show otherwise, and how much loss it takes to move them. */
  usualPowers: { before: 1, own: 0.8 },
  stiffness: 4,
  /** More documents tell no more about two numbers. */
  maxTested: 2000,
  pretrainedSum: 1,
  /** Equal powers nearly always suit a pretrained source, and a few dozen documents would move them at random. */
  pretrainedStiffness: 20,
  /** It is costly, so once this many documents have been held out it must show a gain. */
  enoughTested: 300,
};

/** The usual inverse temperature for ridge, and the precisions of the priors on its logarithm and on the correction. */
export const RIDGE_CALIBRATION = { inverseTemperature: 12.5, temperatureStiffness: 30, stiffness: 30 };

export const LABEL_SETS = {
  /** F1 is highest at a cut of half its own value (Lipton, Elkan and Narayanaswamy, 2014), and so a little below ½. */
  leastChance: 0.45,
  /** With no evidence, a class is given from about the SVM's own boundary. In the order of `inputsFor`. */
  prior: [1.5, 0, 1, 0, 0, 0, 0, 0],
  /** The standard deviation of the classes' offsets, before any evidence. */
  offsetSpread: 0.5,
};

export const NOVELTY = {
  /** Fewer held-out documents than this do not show what is usual, here or for outliers. */
  minDocuments: 12,
  /** Only the very worst fits are unfamiliar whatever their batch is like. */
  quantile: 0.01,
  /** The limits lie at these shares of the median best score, and of that quantile's known terms and known share. */
  affinity: 0.75,
  known: 0.25,
  knownShare: 0.75,
};

export const OUT_OF_DISTRIBUTION = {
  /** A document is weak below this share of the held-out documents' mean lead, give or take this much. */
  weakLead: 0.68,
  softness: 0.03,
  /** A model of all the examples is more confident than one of a fold, which would hide some weak documents. */
  foldScale: 0.955,
  /** The share of outliers that are weak, and the least by which that exceeds the held-out documents' share. */
  outliersWeakness: 0.77,
  minRoom: 0.2,
  minVariance: 0.02,
  /** So many standard errors of a batch's excess, and of a class's, are put down to chance. */
  slack: 0.6,
  classSlack: 0.75,
  /** So many ordinary documents are added to any count, so that a few prove little. */
  steadying: 2,
  /** A class's share starts from the whole batch's, which counts as this many documents. */
  batchWeight: 10,
  maxShare: 0.95,
  /** A lead of this share of the mean, plus this much, is as likely of an outlier as of another document. Per unit of lead, the log-odds change by `steepness`. */
  evenShare: 0.54,
  evenLead: 1.3,
  steepness: 0.6,
  /** Doubt is so many times the share of outliers. It halves at this many examples. */
  doubt: { perShare: 7, examples: 60 },
};

export const THRESHOLD = {
  /** There must be enough held-out documents, or answers, to expect this many mistakes at the precision: 10 at 95%. */
  leastMistakes: 0.5,
  /** The chance that a batch is unlike the examples, where nothing shows it and at most. */
  leastDoubt: 0.025,
  mostDoubt: 0.9,
  /** From this doubt, a person is told that answers would settle it, until there are so many. */
  plainDoubt: 0.2,
  settlingAnswers: 20,
  /** What the usual calibration is worth, as Fisher information on the shift. */
  priorInformation: 1.6,
  /** Where the shift is expected if every example was a group's most typical: such documents are easier than the rest. */
  typicalShift: -1,
  /** In a batch that is unlike the examples: the shift's deviation and its limit, and how often the slope is how flat. */
  unlikeDeviation: 3,
  mostShift: 4,
  flatShare: 0.3,
  flatSlope: 0.5,
  /** The share of answers that are slips of the finger. One on a near certainty must not outweigh all the others. */
  slip: 0.02,
  /** An unfamiliar document has no trust, and is still right now and then. */
  leastLogOdds: -3,
  /** The held-out documents' excess of mistakes is believed as if this many more had come out as foretold. */
  foretoldMistakes: 20,
  /** A batch smaller than this is made up with documents like the held-out ones. */
  smallBatch: 20,
  /** The thin top of a hard batch is where confidence is least tested. There each document may have only this part of the error allowed. */
  leastShare: 0.1,
  thinError: 0.5,
};

export const ESTIMATE = {
  /** The parts of what is not known of a batch: in any, with no held-out documents, and if all were outliers. */
  anyBatch: 0.18,
  fewExamples: 0.9,
  outliers: 1.2,
  /** The model's bias is that ignorance times these, of one answer's deviation and of a class's expected mistakes. */
  accuracyBias: 0.4,
  countBias: 1.1,
  /** This share of documents may be wrong however confident the model is. */
  leastError: 0.02,
  /** Beside its held-out mistakes, a class has so many that may be of any other. */
  spreadMistakes: 2,
  /** A squared residual of this many times its variance is no chance. */
  contradiction: 3,
};

export const GROUPS = {
  /** Groups are found among at most so many documents, since that compares all pairs. Each of the rest joins the nearest. */
  maxSample: 3000,
  /**
   * With no labels to say which of a title's words matter, its first few would decide a text's neighbours. So the opening
   * weighs less than in a model, and a term of it counts at most so many times.
   */
  blockFactors: [0.7, 1.2, 0.9, 0.25],
  mostInOpening: 4,
  /** The number of topics is unknown, so enough components are kept for many. */
  components: 64,
  /** At most. In a small pile, a dozen neighbours would reach into other topics. */
  neighbours: 12,
  /** The parts of the components' cosine and of meaning's in the similarity of neighbours, beside 1 for the terms. */
  latentWeight: 0.1,
  meaningWeight: 0.9,
  /** So many small clusters are found for each that may be wanted, in so many rounds of k-means. */
  fineness: 3,
  rounds: 8,
  /** Within the bounds, a join may add this much to the embeddings' mean squared distance from their clusters' means. */
  maxJoinCost: 0.006,
  /** Unless asked for more. A person can name about so many at one sitting. */
  maxGroups: 30,
  /** So many of a group's first documents are chosen to cover it, from its more typical half, and from at most so many. */
  covering: 10,
  maxCandidates: 200,
};
