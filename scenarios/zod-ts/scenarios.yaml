config:
  language: typescript

scenarios:
  - name: signup_schema
    tags: [basic]
    prompt: Write a Zod schema and its type for a sign-up, with an email and an age of 18 or more. Refuse other keys.
    expected_patterns: ['z.strictObject(', 'z.email(', 'z.infer<']
    forbidden_patterns: [any]
    mock_response: |
      import { z } from "zod";

      export const Signup = z.strictObject({
        email: z.email(),
        age: z.number().int().min(18),
      });

      export type Signup = z.infer<typeof Signup>;

  - name: report_problems
    tags: [errors]
    prompt: With Zod, check without throwing that a value maps names to booleans. Return one message for each problem.
    expected_patterns: ['z.record(', 'safeParse(', '.issues']
    forbidden_patterns: [any]
    mock_response: |
      import { z } from "zod";

      const Flags = z.record(z.string(), z.boolean());

      export function problemsIn(input: unknown): string[] {
        const result = Flags.safeParse(input);
        return result.success ? [] : result.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
      }

  - name: async_refinement
    tags: [async]
    prompt: With Zod, accept a user name only if the async function isFree says that it is free.
    expected_patterns: ['.refine(', 'parseAsync\(|safeParseAsync\(']
    forbidden_patterns: ['.parse(']
    mock_response: |
      import { z } from "zod";

      export async function readUserName(input: unknown, isFree: (name: string) => Promise<boolean>): Promise<string> {
        const UserName = z.string().refine(isFree, { error: "That name is taken" });
        const name = await UserName.parseAsync(input);
        return name;
      }
