interface Policy {
  createScriptURL(url: string): string;
}
const scope = globalThis as {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
};

let policy: Policy | undefined;

/**
 * The address of our own worker or late-loaded file, in the form that a page with Trusted Types
 * asks for. No text of a user's reaches it.
 */
export function trustedUrl(url: string): string {
  if (!policy) {
    policy = { createScriptURL: (own) => own };
    try {
      policy = scope.trustedTypes?.createPolicy('knight-puzzle', policy) ?? policy;
    } catch {
      // The page does not allow the name. Plain text still serves, unless it requires the types.
    }
  }
  return policy.createScriptURL(url);
}
