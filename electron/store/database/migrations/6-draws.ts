export default `
  -- The documents of a batch that were drawn at random for review. The answers are their labels.
  ALTER TABLE spot_checks RENAME TO draws;
  ALTER TABLE draws DROP model_id;
  ALTER TABLE draws ADD answered_at INTEGER NOT NULL DEFAULT 0;
  -- What the last model that had not learned the answer said of the document, as in predictions.
  ALTER TABLE draws ADD said TEXT;
  ALTER TABLE draws ADD other_said TEXT;
  ALTER TABLE draws ADD trust REAL;
  UPDATE draws SET said = p.label, other_said = p.other_labels, trust = p.trust FROM predictions AS p, sources AS s
    WHERE s.id = batch_id AND (p.document_id, p.model_id) = (draws.document_id, s.model_id) AND NOT p.is_learned;
  UPDATE draws SET said = h.predicted, other_said = h.other_predicted, trust = h.confidence FROM held_out AS h, sources AS s
    WHERE s.id = batch_id AND (h.document_id, h.model_id) = (draws.document_id, s.model_id);

  CREATE INDEX declined_documents ON documents (source_id) WHERE decided AND class_id IS NULL;
  ALTER TABLE predictions ADD is_on_form INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE preferences ADD is_complete INTEGER NOT NULL DEFAULT 0;  -- a person has said that no class is missing
`;
