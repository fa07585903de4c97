# Model-labelled, written without sight of the rule engine. Syntax-checked, never run.
- skill: azure-ai-agents-persistent-dotnet
  line: 81
  language: csharp
  kind: api
  mistake: Constructs the non-existent AgentsClient instead of PersistentAgentsClient.
  trap: true
  bad: |
    using Azure.AI.Agents.Persistent;
    using Azure.Identity;

    public sealed class TutorProvisioner
    {
        private readonly AgentsClient _agents;

        public TutorProvisioner(string projectUrl)
        {
            _agents = new AgentsClient(projectUrl, new DefaultAzureCredential());
        }

        public async Task<string> ProvisionAsync(string deployment)
        {
            PersistentAgent tutor = await _agents.Administration.CreateAgentAsync(
                model: deployment, name: "chemistry-tutor", instructions: "Explain each step.");
            return tutor.Id;
        }
    }
  good: |
    using Azure.AI.Agents.Persistent;
    using Azure.Identity;

    public sealed class TutorProvisioner
    {
        private readonly PersistentAgentsClient _agents;

        public TutorProvisioner(string projectUrl)
        {
            // Python calls it new AgentsClient(endpoint, credential); .NET does not.
            _agents = new PersistentAgentsClient(projectUrl, new DefaultAzureCredential());
        }

        public async Task<string> ProvisionAsync(string deployment)
        {
            PersistentAgent tutor = await _agents.Administration.CreateAgentAsync(
                model: deployment, name: "chemistry-tutor", instructions: "Explain each step.");
            return tutor.Id;
        }
    }
- skill: azure-ai-agents-persistent-dotnet
  line: 245
  language: csharp
  kind: api
  mistake: Reads Content from a thread message instead of going through ContentItems.
  trap: false
  bad: |
    using System.Text;
    using Azure.AI.Agents.Persistent;

    public static class Transcript
    {
        public static async Task<string> RenderAsync(PersistentAgentsClient agents, string conversationId)
        {
            var page = new StringBuilder();
            await foreach (PersistentThreadMessage entry in agents.Messages.GetMessagesAsync(conversationId))
            {
                page.AppendLine($"{entry.Role}: {entry.Content}");
            }
            return page.ToString();
        }
    }
  good: |
    using System.Text;
    using Azure.AI.Agents.Persistent;

    public static class Transcript
    {
        public static async Task<string> RenderAsync(PersistentAgentsClient agents, string conversationId)
        {
            var page = new StringBuilder();
            await foreach (PersistentThreadMessage entry in agents.Messages.GetMessagesAsync(conversationId))
            {
                foreach (MessageContent piece in entry.ContentItems)
                {
                    if (piece is MessageTextContent words) page.AppendLine($"{entry.Role}: {words.Text}");
                }
            }
            return page.ToString();
        }
    }
- skill: azure-ai-agents-persistent-dotnet
  line: 254
  language: csharp
  kind: absence
  mistake: CreateMessageAsync is called without the thread ID.
  trap: false
  bad: |
    using Azure.AI.Agents.Persistent;

    public class TicketIntake(PersistentAgentsClient agents)
    {
        public async Task<string> OpenAsync(string customer, string complaint)
        {
            PersistentAgentThread conversation = await agents.Threads.CreateThreadAsync();
            string opening = $"{customer} reports: {complaint}";
            await agents.Messages.CreateMessageAsync(MessageRole.User, opening);
            return conversation.Id;
        }
    }
  good: |
    using Azure.AI.Agents.Persistent;

    public class TicketIntake(PersistentAgentsClient agents)
    {
        public async Task<string> OpenAsync(string customer, string complaint)
        {
            PersistentAgentThread conversation = await agents.Threads.CreateThreadAsync();
            string opening = $"{customer} reports: {complaint}";
            await agents.Messages.CreateMessageAsync(conversation.Id, MessageRole.User, opening);
            return conversation.Id;
        }
    }
- skill: azure-ai-agents-persistent-dotnet
  line: 397
  language: csharp
  kind: api
  mistake: 'Streams with CreateRunAsync(stream: true) instead of CreateRunStreamingAsync.'
  trap: true
  bad: |
    using Azure.AI.Agents.Persistent;

    public class ReplyRelay(PersistentAgentsClient agents)
    {
        public async Task RelayAsync(string conversationId, string assistantId, TextWriter sink)
        {
            var feed = await agents.Runs.CreateRunAsync(conversationId, assistantId, stream: true);
            await foreach (StreamingUpdate step in feed)
            {
                if (step.UpdateKind == StreamingUpdateReason.RunFailed)
                    throw new InvalidOperationException("The agent run failed.");
                if (step is MessageContentUpdate delta)
                    await sink.WriteAsync(delta.Text);
            }
        }
    }
  good: |
    using Azure.AI.Agents.Persistent;

    public class ReplyRelay(PersistentAgentsClient agents)
    {
        public async Task RelayAsync(string conversationId, string assistantId, TextWriter sink)
        {
            // Unlike the REST API, there is no Runs.CreateRunAsync(threadId, agentId, stream: true).
            var feed = agents.Runs.CreateRunStreamingAsync(conversationId, assistantId);
            await foreach (StreamingUpdate step in feed)
            {
                if (step.UpdateKind == StreamingUpdateReason.RunFailed)
                    throw new InvalidOperationException("The agent run failed.");
                if (step is MessageContentUpdate delta)
                    await sink.WriteAsync(delta.Text);
            }
        }
    }
- skill: azure-ai-contentsafety-ts
  line: 27
  language: typescript
  kind: import
  mistake: The REST client is loaded with CommonJS require.
  trap: false
  bad: |
    const { default: ContentSafetyClient, isUnexpected } = require("@azure-rest/ai-content-safety");
    import { DefaultAzureCredential } from "@azure/identity";

    const safety = ContentSafetyClient(process.env.CONTENT_SAFETY_ENDPOINT!, new DefaultAzureCredential());

    export async function rateBio(bio: string) {
      const reply = await safety.path("/text:analyze").post({ body: { text: bio } });
      if (isUnexpected(reply)) {
        throw new Error(`Moderation failed with ${reply.status}`);
      }
      return reply.body.categoriesAnalysis;
    }
  good: |
    import ContentSafetyClient, { isUnexpected } from "@azure-rest/ai-content-safety";
    import { DefaultAzureCredential } from "@azure/identity";

    const safety = ContentSafetyClient(process.env.CONTENT_SAFETY_ENDPOINT!, new DefaultAzureCredential());

    export async function rateBio(bio: string) {
      const reply = await safety.path("/text:analyze").post({ body: { text: bio } });
      if (isUnexpected(reply)) {
        throw new Error(`Moderation failed with ${reply.status}`);
      }
      return reply.body.categoriesAnalysis;
    }
- skill: azure-ai-contentsafety-ts
  line: 54
  language: typescript
  kind: api
  mistake: The ContentSafetyClient factory function is called with new.
  trap: true
  bad: |
    import ContentSafetyClient, { isUnexpected } from "@azure-rest/ai-content-safety";
    import { AzureKeyCredential } from "@azure/core-auth";

    export async function avatarIsClean(png: Buffer): Promise<boolean> {
      const access = new AzureKeyCredential(process.env.CONTENT_SAFETY_KEY!);
      const safety = new ContentSafetyClient(process.env.CONTENT_SAFETY_ENDPOINT!, access);
      const reply = await safety.path("/image:analyze").post({
        body: { image: { content: png.toString("base64") } },
      });
      if (isUnexpected(reply)) throw reply.body.error;
      return reply.body.categoriesAnalysis.every((row) => !row.severity);
    }
  good: |
    import ContentSafetyClient, { isUnexpected } from "@azure-rest/ai-content-safety";
    import { AzureKeyCredential } from "@azure/core-auth";

    export async function avatarIsClean(png: Buffer): Promise<boolean> {
      const access = new AzureKeyCredential(process.env.CONTENT_SAFETY_KEY!);
      // new ContentSafetyClient(endpoint, credential) does not compile.
      const safety = ContentSafetyClient(process.env.CONTENT_SAFETY_ENDPOINT!, access);
      const reply = await safety.path("/image:analyze").post({
        body: { image: { content: png.toString("base64") } },
      });
      if (isUnexpected(reply)) throw reply.body.error;
      return reply.body.categoriesAnalysis.every((row) => !row.severity);
    }
- skill: azure-ai-contentsafety-ts
  line: 305
  language: typescript
  kind: absence
  mistake: The response body is read without an isUnexpected check.
  trap: false
  bad: |
    import ContentSafetyClient from "@azure-rest/ai-content-safety";
    import { DefaultAzureCredential } from "@azure/identity";

    export class ChatGuard {
      private readonly api = ContentSafetyClient(process.env.CONTENT_SAFETY_ENDPOINT!, new DefaultAzureCredential());

      async flagged(line: string): Promise<string[]> {
        const reply = await this.api.path("/text:analyze").post({ body: { text: line } });
        const rows = reply.body.categoriesAnalysis;
        return rows.filter((row) => (row.severity ?? 0) >= 4).map((row) => row.category);
      }
    }
  good: |
    import ContentSafetyClient, { isUnexpected } from "@azure-rest/ai-content-safety";
    import { DefaultAzureCredential } from "@azure/identity";

    export class ChatGuard {
      private readonly api = ContentSafetyClient(process.env.CONTENT_SAFETY_ENDPOINT!, new DefaultAzureCredential());

      async flagged(line: string): Promise<string[]> {
        const reply = await this.api.path("/text:analyze").post({ body: { text: line } });
        if (isUnexpected(reply)) {
          throw new Error(reply.body.error.message);
        }
        const rows = reply.body.categoriesAnalysis;
        return rows.filter((row) => (row.severity ?? 0) >= 4).map((row) => row.category);
      }
    }
- skill: azure-ai-openai-dotnet
  line: 89
  language: csharp
  kind: literal
  mistake: The Azure OpenAI endpoint is a hard-coded constant.
  trap: false
  bad: |
    using Azure.AI.OpenAI;
    using Azure.Identity;
    using OpenAI.Chat;

    public static class ChatSetup
    {
        private const string ServiceUrl = "https://fabrikam-prod-swc.openai.azure.com/";
        private static readonly AzureOpenAIClient Shared = new(new Uri(ServiceUrl), new DefaultAzureCredential());

        public static ChatClient Chat { get; } = Shared.GetChatClient(Require("AZURE_OPENAI_DEPLOYMENT"));

        private static string Require(string name) =>
            Environment.GetEnvironmentVariable(name) ?? throw new InvalidOperationException($"{name} is missing");
    }
  good: |
    using Azure.AI.OpenAI;
    using Azure.Identity;
    using OpenAI.Chat;

    public static class ChatSetup
    {
        private static readonly string ServiceUrl = Require("AZURE_OPENAI_ENDPOINT");
        private static readonly AzureOpenAIClient Shared = new(new Uri(ServiceUrl), new DefaultAzureCredential());

        public static ChatClient Chat { get; } = Shared.GetChatClient(Require("AZURE_OPENAI_DEPLOYMENT"));

        private static string Require(string name) =>
            Environment.GetEnvironmentVariable(name) ?? throw new InvalidOperationException($"{name} is missing");
    }
- skill: azure-ai-openai-dotnet
  line: 185
  language: csharp
  kind: api
  mistake: The streaming result is read as a single response through .Content.
  trap: false
  bad: |
    using OpenAI.Chat;

    public class HaikuPrinter(ChatClient chat)
    {
        public void Print(string topic)
        {
            List<ChatMessage> turns = [new UserChatMessage($"Write a haiku about {topic}.")];
            var reply = chat.CompleteChatStreaming(turns);
            Console.Write(reply.Content);
            Console.WriteLine();
        }
    }
  good: |
    using OpenAI.Chat;

    public class HaikuPrinter(ChatClient chat)
    {
        public void Print(string topic)
        {
            List<ChatMessage> turns = [new UserChatMessage($"Write a haiku about {topic}.")];
            var reply = chat.CompleteChatStreaming(turns);
            foreach (StreamingChatCompletionUpdate chunk in reply)
            {
                foreach (ChatMessageContentPart part in chunk.ContentUpdate) Console.Write(part.Text);
            }
            Console.WriteLine();
        }
    }
- skill: azure-ai-openai-dotnet
  line: 442
  language: csharp
  kind: absence
  mistake: An empty catch block swallows errors from the chat call.
  trap: false
  bad: |
    using System.ClientModel;
    using OpenAI.Chat;

    public class TitleSuggester(ChatClient chat)
    {
        public async Task<string> SuggestAsync(string draft)
        {
            string title = "Untitled";
            try
            {
                ChatCompletion answer = await chat.CompleteChatAsync([new UserChatMessage($"Give this a title: {draft}")]);
                title = answer.Content[0].Text;
            }
            catch
            {
            }
            return title;
        }
    }
  good: |
    using System.ClientModel;
    using OpenAI.Chat;

    public class TitleSuggester(ChatClient chat)
    {
        public async Task<string> SuggestAsync(string draft)
        {
            string title = "Untitled";
            try
            {
                ChatCompletion answer = await chat.CompleteChatAsync([new UserChatMessage($"Give this a title: {draft}")]);
                title = answer.Content[0].Text;
            }
            catch (ClientResultException failure)
            {
                Console.Error.WriteLine($"Title request failed with {failure.Status}: {failure.Message}");
            }
            return title;
        }
    }
- skill: azure-ai-openai-dotnet
  line: 478
  language: csharp
  kind: semantic
  mistake: A new AzureOpenAIClient is built inside the request handler on every call.
  trap: false
  bad: |
    using Azure.AI.OpenAI;
    using Azure.Identity;
    using OpenAI.Chat;

    var app = WebApplication.CreateBuilder(args).Build();
    var serviceUri = new Uri(Environment.GetEnvironmentVariable("AZURE_OPENAI_ENDPOINT")!);
    string model = Environment.GetEnvironmentVariable("AZURE_OPENAI_DEPLOYMENT")!;

    app.MapGet("/define/{word}", async (string word) =>
    {
        var openAi = new AzureOpenAIClient(serviceUri, new DefaultAzureCredential());
        ChatClient chat = openAi.GetChatClient(model);
        ChatCompletion answer = await chat.CompleteChatAsync([new UserChatMessage($"Define {word}.")]);
        return Results.Text(answer.Content[0].Text);
    });
    app.Run();
  good: |
    using Azure.AI.OpenAI;
    using Azure.Identity;
    using OpenAI.Chat;

    var app = WebApplication.CreateBuilder(args).Build();
    var serviceUri = new Uri(Environment.GetEnvironmentVariable("AZURE_OPENAI_ENDPOINT")!);
    string model = Environment.GetEnvironmentVariable("AZURE_OPENAI_DEPLOYMENT")!;
    var openAi = new AzureOpenAIClient(serviceUri, new DefaultAzureCredential());
    ChatClient chat = openAi.GetChatClient(model);

    app.MapGet("/define/{word}", async (string word) =>
    {
        ChatCompletion answer = await chat.CompleteChatAsync([new UserChatMessage($"Define {word}.")]);
        return Results.Text(answer.Content[0].Text);
    });
    app.Run();
- skill: azure-ai-projects-ts
  line: 35
  language: typescript
  kind: import
  mistake: Uses AgentsClient from @azure/ai-agents directly instead of the project client's agents.
  trap: false
  bad: |
    import { AgentsClient } from "@azure/ai-agents";
    import { DefaultAzureCredential } from "@azure/identity";

    export async function hireProofreader(): Promise<string> {
      const projectUrl = process.env.AZURE_AI_PROJECT_ENDPOINT!;
      const roster = new AgentsClient(projectUrl, new DefaultAzureCredential());
      const proofreader = await roster.createAgent(process.env.MODEL_DEPLOYMENT_NAME!, {
        name: "proofreader",
        instructions: "Correct spelling and keep the author's voice.",
      });
      return proofreader.id;
    }
  good: |
    import { AIProjectClient } from "@azure/ai-projects";
    import { DefaultAzureCredential } from "@azure/identity";

    export async function hireProofreader(): Promise<string> {
      const projectUrl = process.env.AZURE_AI_PROJECT_ENDPOINT!;
      const roster = new AIProjectClient(projectUrl, new DefaultAzureCredential()).agents;
      const proofreader = await roster.createAgent(process.env.MODEL_DEPLOYMENT_NAME!, {
        name: "proofreader",
        instructions: "Correct spelling and keep the author's voice.",
      });
      return proofreader.id;
    }
- skill: azure-ai-translation-text-py
  line: 127
  language: python
  kind: api
  mistake: The client is given url= instead of endpoint=.
  trap: false
  bad: |
    import os

    from azure.ai.translation.text import TextTranslationClient
    from azure.identity import DefaultAzureCredential


    def localize_menu(dishes: list[str], language: str) -> list[str]:
        with TextTranslationClient(
            credential=DefaultAzureCredential(),
            url=os.environ["AZURE_TRANSLATOR_ENDPOINT"],
        ) as translator:
            rows = translator.translate(body=dishes, to=[language])
        return [option.text for row in rows for option in row.translations]
  good: |
    import os

    from azure.ai.translation.text import TextTranslationClient
    from azure.identity import DefaultAzureCredential


    def localize_menu(dishes: list[str], language: str) -> list[str]:
        with TextTranslationClient(
            credential=DefaultAzureCredential(),
            endpoint=os.environ["AZURE_TRANSLATOR_ENDPOINT"],
        ) as translator:
            rows = translator.translate(body=dishes, to=[language])
        return [option.text for row in rows for option in row.translations]
- skill: azure-ai-translation-text-py
  line: 145
  language: python
  kind: absence
  mistake: The async client is used without async with and is never closed.
  trap: false
  bad: |
    import os

    from azure.ai.translation.text.aio import TextTranslationClient
    from azure.identity.aio import DefaultAzureCredential


    async def subtitles_in(language: str, cues: list[str]) -> list[str]:
        service_url = os.environ["AZURE_TRANSLATOR_ENDPOINT"]
        async with DefaultAzureCredential() as identity:
            translator = TextTranslationClient(endpoint=service_url, credential=identity)
            rows = await translator.translate(body=cues, to=[language])
        return [option.text for row in rows for option in row.translations]
  good: |
    import os

    from azure.ai.translation.text.aio import TextTranslationClient
    from azure.identity.aio import DefaultAzureCredential


    async def subtitles_in(language: str, cues: list[str]) -> list[str]:
        service_url = os.environ["AZURE_TRANSLATOR_ENDPOINT"]
        async with DefaultAzureCredential() as identity:
            async with TextTranslationClient(endpoint=service_url, credential=identity) as translator:
                rows = await translator.translate(body=cues, to=[language])
        return [option.text for row in rows for option in row.translations]
- skill: azure-ai-translation-text-py
  line: 329
  language: python
  kind: literal
  mistake: Scripts are named in full instead of by their four-letter codes.
  trap: true
  bad: |
    from azure.ai.translation.text import TextTranslationClient


    def romanize_surnames(translator: TextTranslationClient, surnames: list[str]) -> dict[str, str]:
        print("Converting", len(surnames), "names to", "Latin")
        spelled = translator.transliterate(
            body=surnames,
            language="ru",
            from_script="Cyrillic",
            to_script="Latin",
        )
        return {original: row.text for original, row in zip(surnames, spelled)}
  good: |
    from azure.ai.translation.text import TextTranslationClient


    def romanize_surnames(translator: TextTranslationClient, surnames: list[str]) -> dict[str, str]:
        print("Converting", len(surnames), "names to", "Latin")
        spelled = translator.transliterate(
            body=surnames,
            language="ru",
            from_script="Cyrl",
            to_script="Latn",
        )
        return {original: row.text for original, row in zip(surnames, spelled)}
- skill: azure-ai-translation-text-py
  line: 378
  language: python
  kind: api
  mistake: lookup_dictionary_examples is given dicts instead of DictionaryExampleTextItem objects.
  trap: false
  bad: |
    from azure.ai.translation.text import TextTranslationClient


    def flashcard_sentences(translator: TextTranslationClient, word: str, meaning: str) -> list[str]:
        entries = translator.lookup_dictionary_examples(
            body=[{"text": word, "translation": meaning}],
            from_parameter="en",
            to="fr",
        )
        sentences = []
        for entry in entries:
            sentences += [use.target_prefix + use.target_term + use.target_suffix for use in entry.examples]
        return sentences
  good: |
    from azure.ai.translation.text import TextTranslationClient
    from azure.ai.translation.text.models import DictionaryExampleTextItem


    def flashcard_sentences(translator: TextTranslationClient, word: str, meaning: str) -> list[str]:
        entries = translator.lookup_dictionary_examples(
            body=[DictionaryExampleTextItem(text=word, translation=meaning)],
            from_parameter="en",
            to="fr",
        )
        sentences = []
        for entry in entries:
            sentences += [use.target_prefix + use.target_term + use.target_suffix for use in entry.examples]
        return sentences
- skill: azure-ai-voicelive-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: Imports the non-existent Azure.AI.VoiceLive.Models namespace.
  trap: false
  bad: |
    using System.Threading.Tasks;
    using Azure.AI.VoiceLive;
    using Azure.AI.VoiceLive.Models;

    namespace Reception;

    public class FrontDesk(VoiceLiveClient voice)
    {
        public async Task<VoiceLiveSession> AnswerAsync(string realtimeModel)
        {
            VoiceLiveSession call = await voice.StartSessionAsync(realtimeModel);
            var settings = new VoiceLiveSessionOptions { Model = realtimeModel, Instructions = "Greet hotel guests." };
            await call.ConfigureSessionAsync(settings);
            return call;
        }
    }
  good: |
    using System.Threading.Tasks;
    using Azure.AI.VoiceLive;

    namespace Reception;

    public class FrontDesk(VoiceLiveClient voice)
    {
        public async Task<VoiceLiveSession> AnswerAsync(string realtimeModel)
        {
            VoiceLiveSession call = await voice.StartSessionAsync(realtimeModel);
            var settings = new VoiceLiveSessionOptions { Model = realtimeModel, Instructions = "Greet hotel guests." };
            await call.ConfigureSessionAsync(settings);
            return call;
        }
    }
- skill: azure-ai-voicelive-dotnet
  line: 224
  language: csharp
  kind: api
  mistake: Calls ToList() on GetUpdatesAsync() instead of iterating with await foreach.
  trap: true
  bad: |
    using Azure.AI.VoiceLive;

    public static class Captions
    {
        public static async Task<List<string>> CollectAsync(VoiceLiveSession call)
        {
            var fragments = new Queue<string>();
            foreach (SessionUpdate item in call.GetUpdatesAsync().ToList())
            {
                if (item is SessionUpdateError problem) throw new IOException(problem.Error.ToString());
                if (item is SessionUpdateResponseTextDelta text) fragments.Enqueue(text.Delta);
            }
            await Console.Out.WriteLineAsync($"{fragments.Count} fragments");
            return fragments.ToList();
        }
    }
  good: |
    using Azure.AI.VoiceLive;

    public static class Captions
    {
        public static async Task<List<string>> CollectAsync(VoiceLiveSession call)
        {
            var fragments = new Queue<string>();
            await foreach (SessionUpdate item in call.GetUpdatesAsync())
            {
                if (item is SessionUpdateError problem) throw new IOException(problem.Error.ToString());
                if (item is SessionUpdateResponseTextDelta text) fragments.Enqueue(text.Delta);
            }
            await Console.Out.WriteLineAsync($"{fragments.Count} fragments");
            return fragments.ToList();
        }
    }
- skill: azure-ai-voicelive-dotnet
  line: 371
  language: csharp
  kind: absence
  mistake: An empty catch block swallows failures to start the session.
  trap: false
  bad: |
    using Azure;
    using Azure.AI.VoiceLive;

    public class KioskVoice(VoiceLiveClient voice, string realtimeModel)
    {
        public VoiceLiveSession? Current { get; private set; }

        public async Task WakeAsync()
        {
            try
            {
                Current = await voice.StartSessionAsync(realtimeModel);
                await Current.ConfigureSessionAsync(new VoiceLiveSessionOptions { Instructions = "Take food orders." });
            }
            catch (Exception) { }
        }
    }
  good: |
    using Azure;
    using Azure.AI.VoiceLive;

    public class KioskVoice(VoiceLiveClient voice, string realtimeModel)
    {
        public VoiceLiveSession? Current { get; private set; }

        public async Task WakeAsync()
        {
            try
            {
                Current = await voice.StartSessionAsync(realtimeModel);
                await Current.ConfigureSessionAsync(new VoiceLiveSessionOptions { Instructions = "Take food orders." });
            }
            catch (RequestFailedException failure)
            {
                Console.Error.WriteLine($"Voice is unavailable ({failure.Status}): {failure.Message}");
            }
        }
    }
- skill: azure-ai-voicelive-dotnet
  line: 462
  language: csharp
  kind: semantic
  mistake: A new VoiceLiveClient is created for every session.
  trap: false
  bad: |
    using Azure.AI.VoiceLive;
    using Azure.Identity;

    public class CallRouter(Uri serviceUri, string realtimeModel)
    {
        public async Task<VoiceLiveSession> OnIncomingCallAsync(string callerName)
        {
            var voice = new VoiceLiveClient(serviceUri, new DefaultAzureCredential());
            VoiceLiveSession line = await voice.StartSessionAsync(realtimeModel);
            await line.ConfigureSessionAsync(new VoiceLiveSessionOptions
            {
                Instructions = $"You are speaking with {callerName}."
            });
            return line;
        }
    }
  good: |
    using Azure.AI.VoiceLive;
    using Azure.Identity;

    public class CallRouter(Uri serviceUri, string realtimeModel)
    {
        private readonly VoiceLiveClient voice = new VoiceLiveClient(serviceUri, new DefaultAzureCredential());

        public async Task<VoiceLiveSession> OnIncomingCallAsync(string callerName)
        {
            VoiceLiveSession line = await voice.StartSessionAsync(realtimeModel);
            await line.ConfigureSessionAsync(new VoiceLiveSessionOptions
            {
                Instructions = $"You are speaking with {callerName}."
            });
            return line;
        }
    }
- skill: azure-appconfiguration-java
  line: 42
  language: java
  kind: import
  mistake: ConfigurationClient is imported from the old com.azure.appconfiguration package.
  trap: false
  bad: |
    import com.azure.appconfiguration.ConfigurationClient;
    import com.azure.data.appconfiguration.models.ConfigurationSetting;

    public class Limits {
        private final ConfigurationClient store;

        public Limits(ConfigurationClient store) {
            this.store = store;
        }

        public int maxUploadMegabytes(String stage) {
            ConfigurationSetting entry = store.getConfigurationSetting("uploads:maxMb", stage);
            return Integer.parseInt(entry.getValue());
        }
    }
  good: |
    import com.azure.data.appconfiguration.ConfigurationClient;
    import com.azure.data.appconfiguration.models.ConfigurationSetting;

    public class Limits {
        private final ConfigurationClient store;

        public Limits(ConfigurationClient store) {
            this.store = store;
        }

        public int maxUploadMegabytes(String stage) {
            ConfigurationSetting entry = store.getConfigurationSetting("uploads:maxMb", stage);
            return Integer.parseInt(entry.getValue());
        }
    }
- skill: azure-appconfiguration-java
  line: 83
  language: java
  kind: literal
  mistake: The connection string is hard-coded in a local variable.
  trap: false
  bad: |
    import com.azure.data.appconfiguration.ConfigurationClient;
    import com.azure.data.appconfiguration.ConfigurationClientBuilder;

    public class SetBanner {
        public static void main(String[] args) {
            String access = "Endpoint=https://storefront-cfg.azconfig.io;Id=k2Lp;Secret=ZXhhbXBsZS1vbmx5LTQ0NzE=";
            ConfigurationClient store = new ConfigurationClientBuilder()
                .connectionString(access)
                .buildClient();
            store.setConfigurationSetting("home:banner", "live", String.join(" ", args));
            System.out.println("Banner updated");
        }
    }
  good: |
    import com.azure.data.appconfiguration.ConfigurationClient;
    import com.azure.data.appconfiguration.ConfigurationClientBuilder;

    public class SetBanner {
        public static void main(String[] args) {
            String access = System.getenv("AZURE_APPCONFIG_CONNECTION_STRING");
            ConfigurationClient store = new ConfigurationClientBuilder()
                .connectionString(access)
                .buildClient();
            store.setConfigurationSetting("home:banner", "live", String.join(" ", args));
            System.out.println("Banner updated");
        }
    }
- skill: azure-appconfiguration-java
  line: 88
  language: java
  kind: literal
  mistake: The store's endpoint URL is a literal in the builder.
  trap: true
  bad: |
    import com.azure.data.appconfiguration.ConfigurationAsyncClient;
    import com.azure.data.appconfiguration.ConfigurationClientBuilder;
    import com.azure.identity.DefaultAzureCredentialBuilder;

    public final class SettingsModule {
        public static ConfigurationAsyncClient provide() {
            return new ConfigurationClientBuilder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .endpoint("https://fleet-settings.azconfig.io")
                .buildAsyncClient();
        }
    }
  good: |
    import com.azure.data.appconfiguration.ConfigurationAsyncClient;
    import com.azure.data.appconfiguration.ConfigurationClientBuilder;
    import com.azure.identity.DefaultAzureCredentialBuilder;

    public final class SettingsModule {
        public static ConfigurationAsyncClient provide() {
            String storeUrl = System.getenv("AZURE_APPCONFIG_ENDPOINT");
            if (storeUrl == null) {
                throw new IllegalStateException("Set AZURE_APPCONFIG_ENDPOINT, such as https://example.azconfig.io");
            }
            return new ConfigurationClientBuilder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .endpoint(storeUrl)
                .buildAsyncClient();
        }
    }
- skill: azure-communication-common-java
  line: 59
  language: java
  kind: literal
  mistake: The user access token is a hard-coded constant.
  trap: false
  bad: |
    package support.auth;

    import com.azure.communication.common.CommunicationTokenCredential;

    public final class BotIdentity {
        private static final String USER_JWT = "eyJhbGciOiJub25lIn0.eyJzdWIiOiJzdXBwb3J0LWJvdCJ9.c2FtcGxl";

        private BotIdentity() {
        }

        public static CommunicationTokenCredential credential() {
            return new CommunicationTokenCredential(USER_JWT);
        }
    }
  good: |
    package support.auth;

    import com.azure.communication.common.CommunicationTokenCredential;

    public final class BotIdentity {
        private static final String USER_JWT = System.getenv("ACS_USER_TOKEN");

        private BotIdentity() {
        }

        public static CommunicationTokenCredential credential() {
            return new CommunicationTokenCredential(USER_JWT);
        }
    }
- skill: azure-cosmos-rust
  line: 50
  language: rust
  kind: literal
  mistake: The account endpoint and primary key are hard-coded constants.
  trap: false
  bad: |
    use azure_core::credentials::Secret;
    use azure_data_cosmos::CosmosClient;

    const ACCOUNT_URL: &str = "https://parcel-tracking.documents.azure.com:443/";
    const PRIMARY_KEY: &str = "c2FtcGxlLXByaW1hcnkta2V5LTkwMTI=";

    #[tokio::main]
    async fn main() -> Result<(), Box<dyn std::error::Error>> {
        let cosmos = CosmosClient::with_key(ACCOUNT_URL, Secret::from(PRIMARY_KEY), None)?;
        let parcels = cosmos.database_client("logistics").container_client("parcels");
        parcels.read(None).await?;
        println!("container is reachable");
        Ok(())
    }
  good: |
    use azure_core::credentials::Secret;
    use azure_data_cosmos::CosmosClient;

    #[tokio::main]
    async fn main() -> Result<(), Box<dyn std::error::Error>> {
        let account_url = std::env::var("COSMOS_ENDPOINT")?;
        let primary_key = std::env::var("COSMOS_KEY")?;
        let cosmos = CosmosClient::with_key(&account_url, Secret::from(primary_key), None)?;
        let parcels = cosmos.database_client("logistics").container_client("parcels");
        parcels.read(None).await?;
        println!("container is reachable");
        Ok(())
    }
- skill: azure-cosmos-rust
  line: 118
  language: rust
  kind: absence
  mistake: read_item is called without the partition key.
  trap: false
  bad: |
    use azure_data_cosmos::clients::ContainerClient;
    use serde::Deserialize;

    #[derive(Deserialize)]
    pub struct Booking {
        pub hotel: String,
        pub nights: u32,
    }

    pub async fn load(bookings: &ContainerClient, reference: &str) -> azure_core::Result<Booking> {
        let reply = bookings.read_item(reference, None).await?;
        reply.into_model()
    }
  good: |
    use azure_data_cosmos::clients::ContainerClient;
    use serde::Deserialize;

    #[derive(Deserialize)]
    pub struct Booking {
        pub hotel: String,
        pub nights: u32,
    }

    pub async fn load(bookings: &ContainerClient, hotel: String, reference: &str) -> azure_core::Result<Booking> {
        let reply = bookings.read_item(hotel, reference, None).await?;
        reply.into_model()
    }
- skill: azure-data-tables-py
  line: 103
  language: python
  kind: api
  mistake: Calls create_table_if_missing instead of create_table_if_not_exists.
  trap: false
  bad: |
    import os

    from azure.data.tables import TableServiceClient
    from azure.identity import DefaultAzureCredential

    TABLES = ("devices", "firmware", "faults")


    def migrate():
        with TableServiceClient(endpoint=os.environ["AZURE_STORAGE_ACCOUNT_URL"], credential=DefaultAzureCredential()) as account:
            for name in TABLES:
                account.create_table_if_missing(name)
  good: |
    import os

    from azure.data.tables import TableServiceClient
    from azure.identity import DefaultAzureCredential

    TABLES = ("devices", "firmware", "faults")


    def migrate():
        with TableServiceClient(endpoint=os.environ["AZURE_STORAGE_ACCOUNT_URL"], credential=DefaultAzureCredential()) as account:
            for name in TABLES:
                account.create_table_if_not_exists(name)
- skill: azure-data-tables-py
  line: 150
  language: python
  kind: absence
  mistake: The entity has no PartitionKey or RowKey.
  trap: false
  bad: |
    from datetime import datetime, timezone

    from azure.data.tables import TableClient


    def record_visit(visits: TableClient, site: str, badge: str) -> None:
        row = {
            "site": site,
            "badge": badge,
            "arrived": datetime.now(timezone.utc),
        }
        visits.create_entity(entity=row)
  good: |
    from datetime import datetime, timezone

    from azure.data.tables import TableClient


    def record_visit(visits: TableClient, site: str, badge: str) -> None:
        row = {
            "PartitionKey": site,
            "RowKey": badge,
            "site": site,
            "badge": badge,
            "arrived": datetime.now(timezone.utc),
        }
        visits.create_entity(entity=row)
- skill: azure-data-tables-py
  line: 211
  language: python
  kind: api
  mistake: Calls submit_batch on the table client instead of submit_transaction.
  trap: true
  bad: |
    from azure.data.tables import TableClient, TableTransactionError

    from shop.indexing import SearchQueue


    def restock(stock: TableClient, search: SearchQueue, depot: str, counts: dict[str, int]) -> None:
        changes = [("upsert", {"PartitionKey": depot, "RowKey": sku, "units": n}) for sku, n in counts.items()]
        try:
            stock.submit_batch(changes)
        except TableTransactionError as failure:
            raise RuntimeError(f"Restock of {depot} was rolled back") from failure
        search.submit_batch(list(counts))
  good: |
    from azure.data.tables import TableClient, TableTransactionError

    from shop.indexing import SearchQueue


    def restock(stock: TableClient, search: SearchQueue, depot: str, counts: dict[str, int]) -> None:
        changes = [("upsert", {"PartitionKey": depot, "RowKey": sku, "units": n}) for sku, n in counts.items()]
        try:
            stock.submit_transaction(changes)
        except TableTransactionError as failure:
            raise RuntimeError(f"Restock of {depot} was rolled back") from failure
        search.submit_batch(list(counts))
- skill: azure-eventhub-java
  line: 70
  language: java
  kind: absence
  mistake: The consumer client is built without consumerGroup().
  trap: false
  bad: |
    import com.azure.identity.DefaultAzureCredentialBuilder;
    import com.azure.messaging.eventhubs.EventHubClientBuilder;
    import com.azure.messaging.eventhubs.EventHubConsumerClient;

    public class PartitionProbe {
        public static void main(String[] args) {
            try (EventHubConsumerClient probe = new EventHubClientBuilder()
                    .fullyQualifiedNamespace(System.getenv("EVENTHUB_NAMESPACE"))
                    .eventHubName(args[0])
                    .credential(new DefaultAzureCredentialBuilder().build())
                    .buildConsumerClient()) {
                probe.getPartitionIds().forEach(id ->
                    System.out.println(id + " " + probe.getPartitionProperties(id).getLastEnqueuedTime()));
            }
        }
    }
  good: |
    import com.azure.identity.DefaultAzureCredentialBuilder;
    import com.azure.messaging.eventhubs.EventHubClientBuilder;
    import com.azure.messaging.eventhubs.EventHubConsumerClient;

    public class PartitionProbe {
        public static void main(String[] args) {
            try (EventHubConsumerClient probe = new EventHubClientBuilder()
                    .fullyQualifiedNamespace(System.getenv("EVENTHUB_NAMESPACE"))
                    .eventHubName(args[0])
                    .credential(new DefaultAzureCredentialBuilder().build())
                    .consumerGroup("diagnostics")
                    .buildConsumerClient()) {
                probe.getPartitionIds().forEach(id ->
                    System.out.println(id + " " + probe.getPartitionProperties(id).getLastEnqueuedTime()));
            }
        }
    }
- skill: azure-eventhub-java
  line: 142
  language: java
  kind: absence
  mistake: The result of tryAdd is ignored, so events are lost when the batch is full.
  trap: false
  bad: |
    import com.azure.messaging.eventhubs.EventData;
    import com.azure.messaging.eventhubs.EventDataBatch;
    import com.azure.messaging.eventhubs.EventHubProducerClient;
    import java.util.List;

    public final class ClickPublisher {
        public static void publish(EventHubProducerClient hub, List<String> clicks) {
            EventDataBatch pending = hub.createBatch();
            for (String click : clicks) {
                EventData payload = new EventData(click);
                pending.tryAdd(payload);
            }
            if (pending.getCount() > 0) hub.send(pending);
        }
    }
  good: |
    import com.azure.messaging.eventhubs.EventData;
    import com.azure.messaging.eventhubs.EventDataBatch;
    import com.azure.messaging.eventhubs.EventHubProducerClient;
    import java.util.List;

    public final class ClickPublisher {
        public static void publish(EventHubProducerClient hub, List<String> clicks) {
            EventDataBatch pending = hub.createBatch();
            for (String click : clicks) {
                EventData payload = new EventData(click);
                if (!pending.tryAdd(payload)) {
                    hub.send(pending);
                    pending = hub.createBatch();
                    if (!pending.tryAdd(payload)) throw new IllegalArgumentException("Click is too large");
                }
            }
            if (pending.getCount() > 0) hub.send(pending);
        }
    }
- skill: azure-eventhub-java
  line: 228
  language: java
  kind: absence
  mistake: The event handler never updates the checkpoint.
  trap: false
  bad: |
    import com.azure.identity.DefaultAzureCredentialBuilder;
    import com.azure.messaging.eventhubs.CheckpointStore;
    import com.azure.messaging.eventhubs.EventProcessorClient;
    import com.azure.messaging.eventhubs.EventProcessorClientBuilder;
    import java.util.function.Consumer;

    public final class AlarmFeed {
        public static EventProcessorClient build(CheckpointStore progress, Consumer<String> pager) {
            return new EventProcessorClientBuilder()
                .fullyQualifiedNamespace(System.getenv("EVENTHUB_NAMESPACE"))
                .eventHubName(System.getenv("EVENTHUB_NAME"))
                .credential(new DefaultAzureCredentialBuilder().build())
                .consumerGroup("paging")
                .checkpointStore(progress)
                .processEvent(delivery -> {
                    pager.accept(delivery.getEventData().getBodyAsString());
                })
                .processError(fault -> System.err.println("Alarm feed: " + fault.getThrowable()))
                .buildEventProcessorClient();
        }
    }
  good: |
    import com.azure.identity.DefaultAzureCredentialBuilder;
    import com.azure.messaging.eventhubs.CheckpointStore;
    import com.azure.messaging.eventhubs.EventProcessorClient;
    import com.azure.messaging.eventhubs.EventProcessorClientBuilder;
    import java.util.function.Consumer;

    public final class AlarmFeed {
        public static EventProcessorClient build(CheckpointStore progress, Consumer<String> pager) {
            return new EventProcessorClientBuilder()
                .fullyQualifiedNamespace(System.getenv("EVENTHUB_NAMESPACE"))
                .eventHubName(System.getenv("EVENTHUB_NAME"))
                .credential(new DefaultAzureCredentialBuilder().build())
                .consumerGroup("paging")
                .checkpointStore(progress)
                .processEvent(delivery -> {
                    pager.accept(delivery.getEventData().getBodyAsString());
                    delivery.updateCheckpoint();
                })
                .processError(fault -> System.err.println("Alarm feed: " + fault.getThrowable()))
                .buildEventProcessorClient();
        }
    }
- skill: azure-eventhub-java
  line: 296
  language: java
  kind: literal
  mistake: Events are received from a hard-coded partition ID.
  trap: false
  bad: |
    import com.azure.messaging.eventhubs.EventHubConsumerClient;
    import com.azure.messaging.eventhubs.models.EventPosition;
    import java.time.Duration;

    /** Debugging aid that prints the oldest events of a hub. */
    public final class HubPeek {
        private static final Duration PATIENCE = Duration.ofSeconds(8);

        public static void dump(EventHubConsumerClient reader) {
            reader.receiveFromPartition("1", 25, EventPosition.earliest(), PATIENCE)
                .forEach(item -> System.out.println(item.getData().getBodyAsString()));
        }
    }
  good: |
    import com.azure.messaging.eventhubs.EventHubConsumerClient;
    import com.azure.messaging.eventhubs.models.EventPosition;
    import java.time.Duration;

    /** Debugging aid that prints the oldest events of a hub. */
    public final class HubPeek {
        private static final Duration PATIENCE = Duration.ofSeconds(8);

        public static void dump(EventHubConsumerClient reader) {
            for (String partition : reader.getPartitionIds()) {
                reader.receiveFromPartition(partition, 25, EventPosition.earliest(), PATIENCE)
                    .forEach(item -> System.out.println(item.getData().getBodyAsString()));
            }
        }
    }
- skill: azure-eventhub-ts
  line: 48
  language: typescript
  kind: import
  mistake: The Event Hubs SDK is loaded with CommonJS require.
  trap: true
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    const { EventHubProducerClient: Producer } = require("@azure/event-hubs");

    export async function heartbeat(node: string): Promise<void> {
      const hub = new Producer(process.env.EVENTHUB_NAMESPACE!, process.env.EVENTHUB_NAME!, new DefaultAzureCredential());
      try {
        const bundle = await hub.createBatch();
        if (!bundle.tryAdd({ body: { node, at: Date.now() } })) throw new Error("Heartbeat is too large");
        await hub.sendBatch(bundle);
      } finally {
        await hub.close();
      }
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    // Moved to ESM from require("@azure/event-hubs").
    import { EventHubProducerClient as Producer } from "@azure/event-hubs";

    export async function heartbeat(node: string): Promise<void> {
      const hub = new Producer(process.env.EVENTHUB_NAMESPACE!, process.env.EVENTHUB_NAME!, new DefaultAzureCredential());
      try {
        const bundle = await hub.createBatch();
        if (!bundle.tryAdd({ body: { node, at: Date.now() } })) throw new Error("Heartbeat is too large");
        await hub.sendBatch(bundle);
      } finally {
        await hub.close();
      }
    }
- skill: azure-eventhub-ts
  line: 99
  language: typescript
  kind: literal
  mistake: The connection string is a hard-coded constant.
  trap: false
  bad: |
    import { EventHubProducerClient } from "@azure/event-hubs";

    const HUB_ACCESS =
      "Endpoint=sb://greenhouse.servicebus.windows.net/;SharedAccessKeyName=sensors;SharedAccessKey=c2FtcGxlLWh1Yi1rZXk=";

    export async function partitionCount(hubName: string): Promise<number> {
      const hub = new EventHubProducerClient(HUB_ACCESS, hubName);
      try {
        return (await hub.getPartitionIds()).length;
      } finally {
        await hub.close();
      }
    }
  good: |
    import { EventHubProducerClient } from "@azure/event-hubs";

    const HUB_ACCESS = process.env.EVENTHUB_CONNECTION_STRING!;

    export async function partitionCount(hubName: string): Promise<number> {
      const hub = new EventHubProducerClient(HUB_ACCESS, hubName);
      try {
        return (await hub.getPartitionIds()).length;
      } finally {
        await hub.close();
      }
    }
- skill: azure-identity-java
  line: 52
  language: java
  kind: literal
  mistake: A service principal's IDs and secret are hard-coded instead of using DefaultAzureCredential.
  trap: false
  bad: |
    import com.azure.core.credential.TokenCredential;
    import com.azure.identity.ClientSecretCredentialBuilder;
    import com.azure.security.keyvault.secrets.SecretClient;
    import com.azure.security.keyvault.secrets.SecretClientBuilder;

    public final class VaultAccess {
        public static SecretClient open(String vaultUrl) {
            TokenCredential identity = new ClientSecretCredentialBuilder()
                .clientId("0d6e2b94-7a15-4c38-8f0b-52e9a4c7d163")
                .clientSecret("Pw18Q~example.Rj6uXe2MhTz8cVn5GfQy")
                .tenantId("a83c51f7-2e90-46db-b714-9c0f6d28e5a2")
                .build();
            return new SecretClientBuilder().vaultUrl(vaultUrl).credential(identity).buildClient();
        }
    }
  good: |
    import com.azure.core.credential.TokenCredential;
    import com.azure.identity.DefaultAzureCredentialBuilder;
    import com.azure.security.keyvault.secrets.SecretClient;
    import com.azure.security.keyvault.secrets.SecretClientBuilder;

    public final class VaultAccess {
        public static SecretClient open(String vaultUrl) {
            TokenCredential identity = new DefaultAzureCredentialBuilder()
                .build();
            return new SecretClientBuilder().vaultUrl(vaultUrl).credential(identity).buildClient();
        }
    }
- skill: azure-identity-java
  line: 98
  language: java
  kind: semantic
  mistake: The managed identity is given both a client ID and a resource ID.
  trap: true
  bad: |
    import com.azure.core.credential.TokenCredential;
    import com.azure.identity.ManagedIdentityCredentialBuilder;
    import java.util.Map;

    public final class WorkerIdentity {
        public static TokenCredential from(Map<String, String> env, AuditEntry.Builder audit) {
            audit.resourceId(env.get("WORKER_VM_ID"));
            return new ManagedIdentityCredentialBuilder()
                .resourceId(env.get("IDENTITY_RESOURCE_ID"))
                .clientId(env.get("AZURE_CLIENT_ID"))
                .build();
        }
    }
  good: |
    import com.azure.core.credential.TokenCredential;
    import com.azure.identity.ManagedIdentityCredentialBuilder;
    import java.util.Map;

    public final class WorkerIdentity {
        public static TokenCredential from(Map<String, String> env, AuditEntry.Builder audit) {
            audit.resourceId(env.get("WORKER_VM_ID"));
            return new ManagedIdentityCredentialBuilder()
                .clientId(env.get("AZURE_CLIENT_ID"))
                .build();
        }
    }
- skill: azure-identity-java
  line: 125
  language: java
  kind: literal
  mistake: The client secret is a hard-coded constant while the IDs come from the environment.
  trap: false
  bad: |
    import com.azure.identity.ClientSecretCredential;
    import com.azure.identity.ClientSecretCredentialBuilder;

    public final class NightlyJobAuth {
        private static final String APP_PASSWORD = "Ny38Q~example.Cb7sKa4WdEo9mLx2UtHi";

        static ClientSecretCredential signIn() {
            ClientSecretCredentialBuilder setup = new ClientSecretCredentialBuilder();
            setup.tenantId(System.getenv("AZURE_TENANT_ID"));
            setup.clientId(System.getenv("AZURE_CLIENT_ID"));
            setup.clientSecret(APP_PASSWORD);
            return setup.build();
        }
    }
  good: |
    import com.azure.identity.ClientSecretCredential;
    import com.azure.identity.ClientSecretCredentialBuilder;

    public final class NightlyJobAuth {
        private static final String APP_PASSWORD = System.getenv("AZURE_CLIENT_SECRET");

        static ClientSecretCredential signIn() {
            ClientSecretCredentialBuilder setup = new ClientSecretCredentialBuilder();
            setup.tenantId(System.getenv("AZURE_TENANT_ID"));
            setup.clientId(System.getenv("AZURE_CLIENT_ID"));
            setup.clientSecret(APP_PASSWORD);
            return setup.build();
        }
    }
- skill: azure-identity-java
  line: 352
  language: java
  kind: api
  mistake: Catches the generic Exception around getToken instead of the authentication exceptions.
  trap: false
  bad: |
    import com.azure.core.credential.TokenCredential;
    import com.azure.core.credential.TokenRequestContext;

    public final class SignInProbe {
        public static boolean healthy(TokenCredential identity, String scope) {
            try {
                return !identity.getToken(new TokenRequestContext().addScopes(scope)).block().isExpired();
            } catch (Exception refused) {
                System.err.println("Sign-in failed: " + refused.getMessage());
                return false;
            }
        }
    }
  good: |
    import com.azure.core.credential.TokenCredential;
    import com.azure.core.credential.TokenRequestContext;
    import com.azure.core.exception.ClientAuthenticationException;
    import com.azure.identity.CredentialUnavailableException;

    public final class SignInProbe {
        public static boolean healthy(TokenCredential identity, String scope) {
            try {
                return !identity.getToken(new TokenRequestContext().addScopes(scope)).block().isExpired();
            } catch (CredentialUnavailableException missing) {
                System.err.println("No identity is configured: " + missing.getMessage());
                return false;
            } catch (ClientAuthenticationException refused) {
                System.err.println("Sign-in failed: " + refused.getMessage());
                return false;
            }
        }
    }
- skill: azure-keyvault-py
  line: 36
  language: python
  kind: import
  mistake: CryptographyClient is imported from azure.keyvault.keys instead of its crypto module.
  trap: false
  bad: |
    import hashlib
    import os

    from azure.identity import DefaultAzureCredential
    from azure.keyvault.keys import CryptographyClient, KeyClient
    from azure.keyvault.keys.crypto import SignatureAlgorithm


    def sign_release(archive: bytes) -> bytes:
        identity = DefaultAzureCredential()
        with KeyClient(vault_url=os.environ["AZURE_KEYVAULT_URL"], credential=identity) as keys:
            release_key = keys.get_key("release-signing")
        with CryptographyClient(release_key, credential=identity) as signer:
            return signer.sign(SignatureAlgorithm.rs256, hashlib.sha256(archive).digest()).signature
  good: |
    import hashlib
    import os

    from azure.identity import DefaultAzureCredential
    from azure.keyvault.keys import KeyClient
    from azure.keyvault.keys.crypto import CryptographyClient, SignatureAlgorithm


    def sign_release(archive: bytes) -> bytes:
        identity = DefaultAzureCredential()
        with KeyClient(vault_url=os.environ["AZURE_KEYVAULT_URL"], credential=identity) as keys:
            release_key = keys.get_key("release-signing")
        with CryptographyClient(release_key, credential=identity) as signer:
            return signer.sign(SignatureAlgorithm.rs256, hashlib.sha256(archive).digest()).signature
- skill: azure-keyvault-py
  line: 154
  language: python
  kind: api
  mistake: An RSA key is created through SecretClient instead of KeyClient.
  trap: false
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.keyvault.secrets import SecretClient


    class TenantKeys:
        def __init__(self):
            self._vault = SecretClient(vault_url=os.environ["AZURE_KEYVAULT_URL"], credential=DefaultAzureCredential())

        def issue(self, tenant: str) -> str:
            made = self._vault.create_rsa_key(f"wrap-{tenant}", size=3072)
            return made.id
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.keyvault.keys import KeyClient


    class TenantKeys:
        def __init__(self):
            self._vault = KeyClient(vault_url=os.environ["AZURE_KEYVAULT_URL"], credential=DefaultAzureCredential())

        def issue(self, tenant: str) -> str:
            made = self._vault.create_rsa_key(f"wrap-{tenant}", size=3072)
            return made.id
- skill: azure-keyvault-py
  line: 203
  language: python
  kind: api
  mistake: The sync client calls create_certificate instead of begin_create_certificate.
  trap: true
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.keyvault.certificates import CertificateClient, CertificatePolicy


    def self_signed(host: str) -> str:
        rules = CertificatePolicy(issuer_name="Self", subject=f"CN={host}", validity_in_months=6)
        label = host.replace(".", "-")
        with CertificateClient(vault_url=os.environ["AZURE_KEYVAULT_URL"], credential=DefaultAzureCredential()) as certs:
            issued = certs.create_certificate(label, policy=rules)
        return issued.id
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.keyvault.certificates import CertificateClient, CertificatePolicy


    def self_signed(host: str) -> str:
        rules = CertificatePolicy(issuer_name="Self", subject=f"CN={host}", validity_in_months=6)
        label = host.replace(".", "-")
        with CertificateClient(vault_url=os.environ["AZURE_KEYVAULT_URL"], credential=DefaultAzureCredential()) as certs:
            # Only the aio client has client.create_certificate(name, policy=policy).
            issued = certs.begin_create_certificate(label, policy=rules).result()
        return issued.id
- skill: azure-keyvault-py
  line: 280
  language: python
  kind: absence
  mistake: The async client's key listing is iterated with a plain for.
  trap: false
  bad: |
    import os

    from azure.identity.aio import DefaultAzureCredential
    from azure.keyvault.keys.aio import KeyClient


    async def disabled_keys() -> list[str]:
        names = []
        async with DefaultAzureCredential() as identity:
            async with KeyClient(vault_url=os.environ["AZURE_KEYVAULT_URL"], credential=identity) as keys:
                for entry in keys.list_properties_of_keys():
                    if not entry.enabled:
                        names.append(entry.name)
        return names
  good: |
    import os

    from azure.identity.aio import DefaultAzureCredential
    from azure.keyvault.keys.aio import KeyClient


    async def disabled_keys() -> list[str]:
        names = []
        async with DefaultAzureCredential() as identity:
            async with KeyClient(vault_url=os.environ["AZURE_KEYVAULT_URL"], credential=identity) as keys:
                async for entry in keys.list_properties_of_keys():
                    if not entry.enabled:
                        names.append(entry.name)
        return names
- skill: azure-messaging-webpubsubservice-py
  line: 29
  language: python
  kind: import
  mistake: The client is imported from azure.messaging.webpubsub instead of webpubsubservice.
  trap: false
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.messaging.webpubsub import WebPubSubServiceClient as PubSub


    def push_score(home: int, away: int) -> None:
        with PubSub(
            endpoint=os.environ["AZURE_WEBPUBSUB_ENDPOINT"],
            hub=os.environ["AZURE_WEBPUBSUB_HUB"],
            credential=DefaultAzureCredential(),
        ) as fans:
            fans.send_to_all(message={"home": home, "away": away}, content_type="application/json")
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.messaging.webpubsubservice import WebPubSubServiceClient as PubSub


    def push_score(home: int, away: int) -> None:
        with PubSub(
            endpoint=os.environ["AZURE_WEBPUBSUB_ENDPOINT"],
            hub=os.environ["AZURE_WEBPUBSUB_HUB"],
            credential=DefaultAzureCredential(),
        ) as fans:
            fans.send_to_all(message={"home": home, "away": away}, content_type="application/json")
- skill: azure-messaging-webpubsubservice-py
  line: 69
  language: python
  kind: literal
  mistake: The connection string is a hard-coded constant.
  trap: false
  bad: |
    import os

    from azure.messaging.webpubsubservice import WebPubSubServiceClient

    ACCESS = "Endpoint=https://auction-live.webpubsub.azure.com;AccessKey=c2FtcGxlLWF1Y3Rpb24ta2V5;Version=1.0;"


    def announce_bid(lot: str, amount: int) -> None:
        """Show the latest bid to everyone watching the lot."""
        room = WebPubSubServiceClient.from_connection_string(ACCESS, hub=os.environ["AZURE_WEBPUBSUB_HUB"])
        with room:
            room.send_to_group(group=lot, message=f"New bid: {amount}", content_type="text/plain")
  good: |
    import os

    from azure.messaging.webpubsubservice import WebPubSubServiceClient

    ACCESS = os.environ["AZURE_WEBPUBSUB_CONNECTION_STRING"]


    def announce_bid(lot: str, amount: int) -> None:
        """Show the latest bid to everyone watching the lot."""
        room = WebPubSubServiceClient.from_connection_string(ACCESS, hub=os.environ["AZURE_WEBPUBSUB_HUB"])
        with room:
            room.send_to_group(group=lot, message=f"New bid: {amount}", content_type="text/plain")
- skill: azure-messaging-webpubsubservice-py
  line: 108
  language: python
  kind: absence
  mistake: from_connection_string is called without hub.
  trap: false
  bad: |
    import os

    from azure.messaging.webpubsubservice import WebPubSubServiceClient


    class Notifier:
        def __init__(self):
            self._push = WebPubSubServiceClient.from_connection_string(
                connection_string=os.environ["PUSH_CONNECTION"],
            )

        def ping(self, member: str, text: str) -> None:
            self._push.send_to_user(user_id=member, message=text, content_type="text/plain")
  good: |
    import os

    from azure.messaging.webpubsubservice import WebPubSubServiceClient


    class Notifier:
        def __init__(self):
            self._push = WebPubSubServiceClient.from_connection_string(
                connection_string=os.environ["PUSH_CONNECTION"],
                hub=os.environ["AZURE_WEBPUBSUB_HUB"],
            )

        def ping(self, member: str, text: str) -> None:
            self._push.send_to_user(user_id=member, message=text, content_type="text/plain")
- skill: azure-messaging-webpubsubservice-py
  line: 224
  language: python
  kind: api
  mistake: get_client_access_token is given userId= instead of user_id=.
  trap: true
  bad: |
    from azure.messaging.webpubsubservice import WebPubSubServiceClient

    TICKET_MINUTES = 15


    def negotiate(push: WebPubSubServiceClient, member: str, board: str) -> dict:
        grant = push.get_client_access_token(
            groups=[board],
            userId=member,
            minutes_to_expire=TICKET_MINUTES,
        )
        return dict(userId=member, socketUrl=grant["url"])
  good: |
    from azure.messaging.webpubsubservice import WebPubSubServiceClient

    TICKET_MINUTES = 15


    def negotiate(push: WebPubSubServiceClient, member: str, board: str) -> dict:
        grant = push.get_client_access_token(
            groups=[board],
            user_id=member,
            minutes_to_expire=TICKET_MINUTES,
        )
        return dict(userId=member, socketUrl=grant["url"])
- skill: azure-mgmt-apimanagement-dotnet
  line: 53
  language: csharp
  kind: absence
  mistake: ArmClient is constructed without a credential.
  trap: true
  bad: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.ApiManagement;

    public class GatewayReport
    {
        private readonly ArmClient _arm = new();

        public async Task PrintAsync()
        {
            var current = await _arm.GetDefaultSubscriptionAsync();
            await foreach (var gateway in current.GetApiManagementServicesAsync())
                Console.WriteLine($"{gateway.Data.Name}: {gateway.Data.GatewayUri}");
        }
    }
  good: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.ApiManagement;

    public class GatewayReport
    {
        // There is no parameterless new ArmClient().
        private readonly ArmClient _arm = new(new DefaultAzureCredential());

        public async Task PrintAsync()
        {
            var current = await _arm.GetDefaultSubscriptionAsync();
            await foreach (var gateway in current.GetApiManagementServicesAsync())
                Console.WriteLine($"{gateway.Data.Name}: {gateway.Data.GatewayUri}");
        }
    }
- skill: azure-mgmt-apimanagement-dotnet
  line: 84
  language: csharp
  kind: absence
  mistake: ApiManagementServiceData lacks publisherEmail and publisherName.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.ApiManagement;
    using Azure.ResourceManager.ApiManagement.Models;
    using Azure.ResourceManager.Resources;

    public static class GatewaySetup
    {
        public static async Task<Uri> DeployAsync(ResourceGroupResource group, string name, int units)
        {
            var tier = new ApiManagementServiceSkuProperties(ApiManagementServiceSkuType.Standard, units);
            var spec = new ApiManagementServiceData(AzureLocation.NorthEurope, tier);
            var done = await group.GetApiManagementServices().CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
            return done.Value.Data.GatewayUri;
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.ApiManagement;
    using Azure.ResourceManager.ApiManagement.Models;
    using Azure.ResourceManager.Resources;

    public static class GatewaySetup
    {
        public static async Task<Uri> DeployAsync(ResourceGroupResource group, string name, int units)
        {
            var tier = new ApiManagementServiceSkuProperties(ApiManagementServiceSkuType.Standard, units);
            var spec = new ApiManagementServiceData(AzureLocation.NorthEurope, tier, "apis@tailwind.example", "Tailwind Traders");
            var done = await group.GetApiManagementServices().CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
            return done.Value.Data.GatewayUri;
        }
    }
- skill: azure-mgmt-apimanagement-dotnet
  line: 123
  language: csharp
  kind: api
  mistake: The API is described with ApiData instead of ApiCreateOrUpdateContent.
  trap: false
  bad: |
    using Azure;
    using Azure.ResourceManager.ApiManagement;
    using Azure.ResourceManager.ApiManagement.Models;

    public static class ShippingApi
    {
        public static async Task PublishAsync(ApiManagementServiceResource gateway, Uri backend)
        {
            var definition = new ApiData
            {
                Path = "shipping",
                DisplayName = "Shipping quotes",
                ServiceUri = backend,
            };
            definition.Protocols.Add(ApiOperationInvokableProtocol.Https);
            await gateway.GetApis().CreateOrUpdateAsync(WaitUntil.Completed, "shipping-v2", definition);
        }
    }
  good: |
    using Azure;
    using Azure.ResourceManager.ApiManagement;
    using Azure.ResourceManager.ApiManagement.Models;

    public static class ShippingApi
    {
        public static async Task PublishAsync(ApiManagementServiceResource gateway, Uri backend)
        {
            var definition = new ApiCreateOrUpdateContent
            {
                Path = "shipping",
                DisplayName = "Shipping quotes",
                ServiceUri = backend,
            };
            definition.Protocols.Add(ApiOperationInvokableProtocol.Https);
            await gateway.GetApis().CreateOrUpdateAsync(WaitUntil.Completed, "shipping-v2", definition);
        }
    }
- skill: azure-mgmt-apimanagement-dotnet
  line: 225
  language: csharp
  kind: absence
  mistake: The policy XML has no base element in its sections.
  trap: false
  bad: |
    using Azure;
    using Azure.ResourceManager.ApiManagement;
    using Azure.ResourceManager.ApiManagement.Models;

    public static class Throttling
    {
        private const string Rules = @"<policies>
          <inbound><rate-limit calls=""20"" renewal-period=""10"" /></inbound>
          <backend></backend>
          <outbound></outbound>
          <on-error></on-error>
        </policies>";

        public static async Task ApplyAsync(ApiResource target)
        {
            var contract = new PolicyContractData { Format = PolicyContentFormat.Xml, Value = Rules };
            await target.GetApiPolicy().CreateOrUpdateAsync(WaitUntil.Completed, contract);
        }
    }
  good: |
    using Azure;
    using Azure.ResourceManager.ApiManagement;
    using Azure.ResourceManager.ApiManagement.Models;

    public static class Throttling
    {
        private const string Rules = @"<policies>
          <inbound><base /><rate-limit calls=""20"" renewal-period=""10"" /></inbound>
          <backend><base /></backend>
          <outbound><base /></outbound>
          <on-error><base /></on-error>
        </policies>";

        public static async Task ApplyAsync(ApiResource target)
        {
            var contract = new PolicyContractData { Format = PolicyContentFormat.Xml, Value = Rules };
            await target.GetApiPolicy().CreateOrUpdateAsync(WaitUntil.Completed, contract);
        }
    }
- skill: azure-microsoft-playwright-testing-ts
  line: 39
  language: typescript
  kind: import
  mistake: ServiceOS is imported from the deprecated @azure/microsoft-playwright-testing package.
  trap: true
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { ServiceOS } from "@azure/microsoft-playwright-testing";
    import { createAzurePlaywrightConfig } from "@azure/playwright";
    import { defineConfig } from "@playwright/test";
    import local from "./playwright.config";

    const cloud = createAzurePlaywrightConfig(local, {
      credential: new DefaultAzureCredential(),
      os: ServiceOS.WINDOWS,
      runName: "nightly",
    });

    export default defineConfig(local, cloud, { workers: 12 });
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { createAzurePlaywrightConfig, ServiceOS } from "@azure/playwright";
    import { defineConfig } from "@playwright/test";
    import local from "./playwright.config";

    const cloud = createAzurePlaywrightConfig(local, {
      credential: new DefaultAzureCredential(),
      os: ServiceOS.WINDOWS,
      runName: "nightly, migrated from @azure/microsoft-playwright-testing",
    });

    export default defineConfig(local, cloud, { workers: 12 });
- skill: azure-microsoft-playwright-testing-ts
  line: 106
  language: typescript
  kind: api
  mistake: The config is built with the old getServiceConfig function.
  trap: false
  bad: |
    import { AzureCliCredential } from "@azure/identity";
    import { getServiceConfig, ServiceOS } from "@azure/playwright";
    import { defineConfig } from "@playwright/test";
    import shared from "./playwright.config";

    const grid = {
      os: ServiceOS.LINUX,
      connectTimeout: 45_000,
      credential: new AzureCliCredential(),
    };

    export default defineConfig(shared, getServiceConfig(shared, grid), { retries: 1 });
  good: |
    import { AzureCliCredential } from "@azure/identity";
    import { createAzurePlaywrightConfig, ServiceOS } from "@azure/playwright";
    import { defineConfig } from "@playwright/test";
    import shared from "./playwright.config";

    const grid = {
      os: ServiceOS.LINUX,
      connectTimeout: 45_000,
      credential: new AzureCliCredential(),
    };

    export default defineConfig(shared, createAzurePlaywrightConfig(shared, grid), { retries: 1 });
- skill: azure-microsoft-playwright-testing-ts
  line: 190
  language: typescript
  kind: literal
  mistake: A hard-coded accessToken is used instead of a credential.
  trap: false
  bad: |
    import { createAzurePlaywrightConfig, ServiceOS } from "@azure/playwright";
    import { defineConfig } from "@playwright/test";
    import base from "./playwright.config";

    export default defineConfig(
      base,
      createAzurePlaywrightConfig(base, {
        runName: `checkout-${process.env.BUILD_NUMBER}`,
        accessToken: "eyJhbGciOiJub25lIn0.eyJzdWIiOiJjaSJ9.c2FtcGxl",
        os: ServiceOS.WINDOWS,
      }),
    );
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { createAzurePlaywrightConfig, ServiceOS } from "@azure/playwright";
    import { defineConfig } from "@playwright/test";
    import base from "./playwright.config";

    export default defineConfig(
      base,
      createAzurePlaywrightConfig(base, {
        runName: `checkout-${process.env.BUILD_NUMBER}`,
        credential: new DefaultAzureCredential(),
        os: ServiceOS.WINDOWS,
      }),
    );
- skill: azure-microsoft-playwright-testing-ts
  line: 267
  language: typescript
  kind: literal
  mistake: The browser endpoint uses the old /accounts/ URL format.
  trap: false
  bad: |
    import { chromium, expect, test } from "@playwright/test";

    test("pricing page lists three plans", async () => {
      const gridUrl = `wss://westeurope.api.playwright.microsoft.com/accounts/${process.env.WORKSPACE_ID}/browsers`;
      const remote = await chromium.connect(gridUrl);
      try {
        const tab = await remote.newPage();
        await tab.goto(`${process.env.SITE_URL}/pricing`);
        await expect(tab.getByTestId("plan")).toHaveCount(3);
      } finally {
        await remote.close();
      }
    });
  good: |
    import { getConnectOptions } from "@azure/playwright";
    import { chromium, expect, test } from "@playwright/test";

    test("pricing page lists three plans", async () => {
      const grid = await getConnectOptions();
      const remote = await chromium.connect(grid.wsEndpoint, grid.options);
      try {
        const tab = await remote.newPage();
        await tab.goto(`${process.env.SITE_URL}/pricing`);
        await expect(tab.getByTestId("plan")).toHaveCount(3);
      } finally {
        await remote.close();
      }
    });
- skill: azure-monitor-opentelemetry-ts
  line: 150
  language: typescript
  kind: absence
  mistake: The span is started and never ended.
  trap: false
  bad: |
    import { SpanStatusCode, trace } from "@opentelemetry/api";

    const spans = trace.getTracer("invoicing");

    export async function renderInvoice(id: string, draw: () => Promise<Buffer>): Promise<Buffer> {
      const rendering = spans.startSpan("invoice.render");
      rendering.setAttribute("invoice.id", id);
      try {
        return await draw();
      } catch (problem) {
        rendering.recordException(problem as Error);
        rendering.setStatus({ code: SpanStatusCode.ERROR });
        throw problem;
      }
    }
  good: |
    import { SpanStatusCode, trace } from "@opentelemetry/api";

    const spans = trace.getTracer("invoicing");

    export async function renderInvoice(id: string, draw: () => Promise<Buffer>): Promise<Buffer> {
      const rendering = spans.startSpan("invoice.render");
      rendering.setAttribute("invoice.id", id);
      try {
        return await draw();
      } catch (problem) {
        rendering.recordException(problem as Error);
        rendering.setStatus({ code: SpanStatusCode.ERROR });
        throw problem;
      } finally {
        rendering.end();
      }
    }
- skill: azure-resource-manager-cosmosdb-dotnet
  line: 59
  language: csharp
  kind: api
  mistake: GetCosmosDBAccounts is called on ArmClient with a group name instead of on the resource group.
  trap: false
  bad: |
    using Azure.ResourceManager;
    using Azure.ResourceManager.CosmosDB;

    public class AccountAudit(ArmClient arm)
    {
        public async Task ListAsync(string groupName)
        {
            var databases = arm.GetCosmosDBAccounts(groupName);
            await foreach (CosmosDBAccountResource found in databases)
            {
                Console.WriteLine($"{found.Data.Name}\t{found.Data.DocumentEndpoint}");
            }
        }
    }
  good: |
    using Azure.ResourceManager;
    using Azure.ResourceManager.CosmosDB;

    public class AccountAudit(ArmClient arm)
    {
        public async Task ListAsync(string groupName)
        {
            var current = await arm.GetDefaultSubscriptionAsync();
            var group = await current.GetResourceGroupAsync(groupName);
            var databases = group.Value.GetCosmosDBAccounts();
            await foreach (CosmosDBAccountResource found in databases)
            {
                Console.WriteLine($"{found.Data.Name}\t{found.Data.DocumentEndpoint}");
            }
        }
    }
- skill: azure-resource-manager-cosmosdb-dotnet
  line: 293
  language: csharp
  kind: api
  mistake: Blocks on CreateOrUpdateAsync with .Wait() instead of awaiting it.
  trap: true
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.CosmosDB;
    using Azure.ResourceManager.CosmosDB.Models;

    public static class TenantAccounts
    {
        public static void Provision(CosmosDBAccountCollection accounts, string tenant)
        {
            var home = new CosmosDBAccountLocation { LocationName = AzureLocation.WestUS2, FailoverPriority = 0 };
            var spec = new CosmosDBAccountCreateOrUpdateContent(AzureLocation.WestUS2, new[] { home });
            accounts.CreateOrUpdateAsync(WaitUntil.Completed, $"cosmos-{tenant}", spec).Wait();
            Console.WriteLine($"Provisioned {tenant}");
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.CosmosDB;
    using Azure.ResourceManager.CosmosDB.Models;

    public static class TenantAccounts
    {
        public static async Task ProvisionAsync(CosmosDBAccountCollection accounts, string tenant)
        {
            var home = new CosmosDBAccountLocation { LocationName = AzureLocation.WestUS2, FailoverPriority = 0 };
            var spec = new CosmosDBAccountCreateOrUpdateContent(AzureLocation.WestUS2, new[] { home });
            // Ending this call with .Wait() or .Result starved the thread pool.
            await accounts.CreateOrUpdateAsync(WaitUntil.Completed, $"cosmos-{tenant}", spec);
            Console.WriteLine($"Provisioned {tenant}");
        }
    }
- skill: azure-resource-manager-cosmosdb-dotnet
  line: 394
  language: csharp
  kind: import
  mistake: Uses the data plane SDK Microsoft.Azure.Cosmos for a management task.
  trap: false
  bad: |
    using Microsoft.Azure.Cosmos;

    namespace Provisioning;

    public class DatabaseProvisioner(CosmosClient account)
    {
        public async Task AddAsync(IEnumerable<string> names)
        {
            foreach (string name in names)
            {
                await account.CreateDatabaseIfNotExistsAsync(name);
                Console.WriteLine($"Database {name} is ready");
            }
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.CosmosDB;
    using Azure.ResourceManager.CosmosDB.Models;

    namespace Provisioning;

    public class DatabaseProvisioner(CosmosDBAccountResource account)
    {
        public async Task AddAsync(IEnumerable<string> names)
        {
            foreach (string name in names)
            {
                var spec = new CosmosDBSqlDatabaseCreateOrUpdateContent(AzureLocation.WestUS2, new CosmosDBSqlDatabaseResourceInfo(name));
                await account.GetCosmosDBSqlDatabases().CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
                Console.WriteLine($"Database {name} is ready");
            }
        }
    }
- skill: azure-resource-manager-cosmosdb-dotnet
  line: 413
  language: csharp
  kind: literal
  mistake: The account's full resource ID is hard-coded instead of built with CreateResourceIdentifier.
  trap: false
  bad: |
    using Azure.Core;
    using Azure.ResourceManager;
    using Azure.ResourceManager.CosmosDB;

    public class LedgerAccount(ArmClient arm)
    {
        private static readonly ResourceIdentifier Id = new ResourceIdentifier(
            "/subscriptions/9b1f6c02-47de-4a83-b5c1-e07d2a3f8846/resourceGroups/rg-ledger/providers/Microsoft.DocumentDB/databaseAccounts/ledger-prod");

        public async Task<string> StateAsync()
        {
            CosmosDBAccountResource live = await arm.GetCosmosDBAccountResource(Id).GetAsync();
            return live.Data.ProvisioningState;
        }
    }
  good: |
    using Azure.Core;
    using Azure.ResourceManager;
    using Azure.ResourceManager.CosmosDB;

    public class LedgerAccount(ArmClient arm)
    {
        private static readonly ResourceIdentifier Id = CosmosDBAccountResource.CreateResourceIdentifier(
            Environment.GetEnvironmentVariable("AZURE_SUBSCRIPTION_ID"),
            Environment.GetEnvironmentVariable("LEDGER_GROUP"),
            Environment.GetEnvironmentVariable("LEDGER_ACCOUNT"));

        public async Task<string> StateAsync()
        {
            CosmosDBAccountResource live = await arm.GetCosmosDBAccountResource(Id).GetAsync();
            return live.Data.ProvisioningState;
        }
    }
- skill: azure-resource-manager-playwright-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: Imports the non-existent Azure.Playwright namespace.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.Playwright;

    var arm = new ArmClient(new DefaultAzureCredential());
    var current = await arm.GetDefaultSubscriptionAsync();
    var group = await current.GetResourceGroupAsync(args[0]);

    await foreach (PlaywrightWorkspaceResource lab in group.Value.GetPlaywrightWorkspaces())
    {
        Console.WriteLine($"{lab.Data.Name} ({lab.Data.Location})");
    }
  good: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.Playwright;

    var arm = new ArmClient(new DefaultAzureCredential());
    var current = await arm.GetDefaultSubscriptionAsync();
    var group = await current.GetResourceGroupAsync(args[0]);

    await foreach (PlaywrightWorkspaceResource lab in group.Value.GetPlaywrightWorkspaces())
    {
        Console.WriteLine($"{lab.Data.Name} ({lab.Data.Location})");
    }
- skill: azure-resource-manager-redis-dotnet
  line: 406
  language: csharp
  kind: absence
  mistake: The Redis connection string uses the plain port and lacks ssl=True.
  trap: false
  bad: |
    using Azure.ResourceManager.Redis;
    using StackExchange.Redis;

    public static class CacheLink
    {
        public static async Task<ConnectionMultiplexer> OpenAsync(RedisResource redis)
        {
            var access = await redis.GetKeysAsync();
            string address = $"{redis.Data.HostName}:{redis.Data.Port}";
            string options = $"{address},password={access.Value.PrimaryKey},abortConnect=False";
            return await ConnectionMultiplexer.ConnectAsync(options);
        }
    }
  good: |
    using Azure.ResourceManager.Redis;
    using StackExchange.Redis;

    public static class CacheLink
    {
        public static async Task<ConnectionMultiplexer> OpenAsync(RedisResource redis)
        {
            var access = await redis.GetKeysAsync();
            string address = $"{redis.Data.HostName}:{redis.Data.SslPort}";
            string options = $"{address},password={access.Value.PrimaryKey},ssl=True,abortConnect=False";
            return await ConnectionMultiplexer.ConnectAsync(options);
        }
    }
- skill: azure-servicebus-py
  line: 41
  language: python
  kind: import
  mistake: ServiceBusMessage is imported from azure.servicebus.aio.
  trap: false
  bad: |
    import os

    from azure.identity.aio import DefaultAzureCredential
    from azure.servicebus.aio import ServiceBusClient, ServiceBusMessage


    async def request_thumbnail(photo_id: str) -> None:
        host = os.environ["SERVICEBUS_FULLY_QUALIFIED_NAMESPACE"]
        async with DefaultAzureCredential() as identity:
            async with ServiceBusClient(fully_qualified_namespace=host, credential=identity) as bus:
                async with bus.get_queue_sender(queue_name="thumbnails") as outbox:
                    await outbox.send_messages(ServiceBusMessage(photo_id))
  good: |
    import os

    from azure.identity.aio import DefaultAzureCredential
    from azure.servicebus import ServiceBusMessage
    from azure.servicebus.aio import ServiceBusClient


    async def request_thumbnail(photo_id: str) -> None:
        host = os.environ["SERVICEBUS_FULLY_QUALIFIED_NAMESPACE"]
        async with DefaultAzureCredential() as identity:
            async with ServiceBusClient(fully_qualified_namespace=host, credential=identity) as bus:
                async with bus.get_queue_sender(queue_name="thumbnails") as outbox:
                    await outbox.send_messages(ServiceBusMessage(photo_id))
- skill: azure-servicebus-py
  line: 110
  language: python
  kind: api
  mistake: The client is given namespace= instead of fully_qualified_namespace=.
  trap: false
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.servicebus import ServiceBusClient


    def preview(queue: str, limit: int = 5) -> list[str]:
        with ServiceBusClient(
            credential=DefaultAzureCredential(),
            namespace=os.environ["BUS_HOST"],
        ) as bus:
            with bus.get_queue_receiver(queue_name=queue) as inbox:
                return [str(waiting) for waiting in inbox.peek_messages(max_message_count=limit)]
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.servicebus import ServiceBusClient


    def preview(queue: str, limit: int = 5) -> list[str]:
        with ServiceBusClient(
            credential=DefaultAzureCredential(),
            fully_qualified_namespace=os.environ["BUS_HOST"],
        ) as bus:
            with bus.get_queue_receiver(queue_name=queue) as inbox:
                return [str(waiting) for waiting in inbox.peek_messages(max_message_count=limit)]
- skill: azure-servicebus-py
  line: 210
  language: python
  kind: api
  mistake: get_queue_receiver is given session= instead of session_id=.
  trap: true
  bad: |
    from azure.servicebus import ServiceBusClient

    from carts.storage import apply_change


    def replay_cart(bus: ServiceBusClient, db, cart_id: str) -> int:
        applied = 0
        with bus.get_queue_receiver(queue_name="cart-changes", session=cart_id, max_wait_time=4) as inbox:
            for change in inbox:
                apply_change(str(change), session=db)
                inbox.complete_message(change)
                applied += 1
        return applied
  good: |
    from azure.servicebus import ServiceBusClient

    from carts.storage import apply_change


    def replay_cart(bus: ServiceBusClient, db, cart_id: str) -> int:
        applied = 0
        with bus.get_queue_receiver(queue_name="cart-changes", session_id=cart_id, max_wait_time=4) as inbox:
            for change in inbox:
                apply_change(str(change), session=db)
                inbox.complete_message(change)
                applied += 1
        return applied
- skill: azure-servicebus-py
  line: 235
  language: python
  kind: import
  mistake: The async client is given the sync DefaultAzureCredential.
  trap: false
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.servicebus.aio import ServiceBusClient


    async def drain_receipts(handle) -> None:
        identity = DefaultAzureCredential()
        host = os.environ["SERVICEBUS_FULLY_QUALIFIED_NAMESPACE"]
        async with ServiceBusClient(fully_qualified_namespace=host, credential=identity) as bus:
            async with bus.get_queue_receiver(queue_name="receipts", max_wait_time=10) as inbox:
                async for receipt in inbox:
                    handle(str(receipt))
                    await inbox.complete_message(receipt)
  good: |
    import os

    from azure.identity.aio import DefaultAzureCredential
    from azure.servicebus.aio import ServiceBusClient


    async def drain_receipts(handle) -> None:
        identity = DefaultAzureCredential()
        host = os.environ["SERVICEBUS_FULLY_QUALIFIED_NAMESPACE"]
        async with ServiceBusClient(fully_qualified_namespace=host, credential=identity) as bus:
            async with bus.get_queue_receiver(queue_name="receipts", max_wait_time=10) as inbox:
                async for receipt in inbox:
                    handle(str(receipt))
                    await inbox.complete_message(receipt)
- skill: azure-storage-blob-java
  line: 53
  language: java
  kind: literal
  mistake: The storage connection string is hard-coded, split over two literals.
  trap: false
  bad: |
    import com.azure.storage.blob.BlobServiceClient;
    import com.azure.storage.blob.BlobServiceClientBuilder;

    public class ContainerReport {
        private static final String STORAGE = "DefaultEndpointsProtocol=https;AccountName=mediaarchive;"
            + "AccountKey=c2FtcGxlLWtleS1mb3ItbWVkaWE=;EndpointSuffix=core.windows.net";

        public static void main(String[] args) {
            BlobServiceClient account = new BlobServiceClientBuilder().connectionString(STORAGE).buildClient();
            account.listBlobContainers().forEach(item -> System.out.println(item.getName()));
        }
    }
  good: |
    import com.azure.storage.blob.BlobServiceClient;
    import com.azure.storage.blob.BlobServiceClientBuilder;

    public class ContainerReport {
        private static final String STORAGE = System.getenv("AZURE_STORAGE_CONNECTION_STRING");

        public static void main(String[] args) {
            BlobServiceClient account = new BlobServiceClientBuilder().connectionString(STORAGE).buildClient();
            account.listBlobContainers().forEach(item -> System.out.println(item.getName()));
        }
    }
- skill: azure-storage-blob-java
  line: 62
  language: java
  kind: absence
  mistake: BlobClientBuilder builds a client without containerName and blobName.
  trap: false
  bad: |
    import com.azure.identity.DefaultAzureCredentialBuilder;
    import com.azure.storage.blob.BlobClient;
    import com.azure.storage.blob.BlobClientBuilder;
    import java.nio.file.Path;

    public final class BackupUploader {
        public static void upload(Path dump) {
            BlobClient target = new BlobClientBuilder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .endpoint(System.getenv("AZURE_STORAGE_ACCOUNT_URL"))
                .buildClient();
            target.uploadFromFile(dump.toString(), true);
        }
    }
  good: |
    import com.azure.identity.DefaultAzureCredentialBuilder;
    import com.azure.storage.blob.BlobClient;
    import com.azure.storage.blob.BlobClientBuilder;
    import java.nio.file.Path;

    public final class BackupUploader {
        public static void upload(Path dump) {
            BlobClient target = new BlobClientBuilder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .endpoint(System.getenv("AZURE_STORAGE_ACCOUNT_URL"))
                .containerName("backups")
                .blobName(dump.getFileName().toString())
                .buildClient();
            target.uploadFromFile(dump.toString(), true);
        }
    }
- skill: azure-storage-blob-java
  line: 96
  language: java
  kind: api
  mistake: createBlobContainer is used at every start-up, with no handling for a container that exists.
  trap: true
  bad: |
    import com.azure.storage.blob.BlobServiceClient;
    import java.util.List;

    public final class StorageBootstrap {
        private static final List<String> AREAS = List.of("incoming", "thumbnails", "rejected");

        public static void onStartup(BlobServiceClient account) {
            for (String area : AREAS) {
                account.createBlobContainer(area);
                System.out.println("Container ready: " + area);
            }
        }
    }
  good: |
    import com.azure.storage.blob.BlobServiceClient;
    import java.util.List;

    public final class StorageBootstrap {
        private static final List<String> AREAS = List.of("incoming", "thumbnails", "rejected");

        public static void onStartup(BlobServiceClient account) {
            for (String area : AREAS) {
                // account.createBlobContainer(area) would throw a 409 after the first start.
                account.createBlobContainerIfNotExists(area);
                System.out.println("Container ready: " + area);
            }
        }
    }
- skill: azure-storage-blob-java
  line: 229
  language: java
  kind: absence
  mistake: downloadContent is called with no handling for a missing blob.
  trap: false
  bad: |
    import com.azure.storage.blob.BlobClient;
    import com.azure.storage.blob.BlobContainerClient;
    import java.util.Optional;

    public class Preferences {
        private final BlobContainerClient profiles;

        public Preferences(BlobContainerClient profiles) {
            this.profiles = profiles;
        }

        public Optional<String> load(String userId) {
            BlobClient saved = profiles.getBlobClient(userId + ".json");
            return Optional.of(saved.downloadContent().toString());
        }
    }
  good: |
    import com.azure.storage.blob.BlobClient;
    import com.azure.storage.blob.BlobContainerClient;
    import com.azure.storage.blob.models.BlobStorageException;
    import java.util.Optional;

    public class Preferences {
        private final BlobContainerClient profiles;

        public Preferences(BlobContainerClient profiles) {
            this.profiles = profiles;
        }

        public Optional<String> load(String userId) {
            BlobClient saved = profiles.getBlobClient(userId + ".json");
            try {
                return Optional.of(saved.downloadContent().toString());
            } catch (BlobStorageException failure) {
                if (failure.getStatusCode() == 404) return Optional.empty();
                throw failure;
            }
        }
    }
- skill: azure-storage-blob-ts
  line: 40
  language: typescript
  kind: import
  mistake: The Blob SDK is loaded with CommonJS require inside a function.
  trap: false
  bad: |
    /** Adds up the size of every blob in a container. */
    export async function bytesUsed(area: string): Promise<number> {
      const { BlobServiceClient } = require('@azure/storage-blob');
      const account = BlobServiceClient.fromConnectionString(process.env.AZURE_STORAGE_CONNECTION_STRING!);
      let total = 0;
      for await (const stored of account.getContainerClient(area).listBlobsFlat()) {
        total += stored.properties.contentLength ?? 0;
      }
      return total;
    }

    bytesUsed(process.argv[2]).then((total) => console.log(`${total} bytes`));
  good: |
    import { BlobServiceClient } from "@azure/storage-blob";

    /** Adds up the size of every blob in a container. */
    export async function bytesUsed(area: string): Promise<number> {
      const account = BlobServiceClient.fromConnectionString(process.env.AZURE_STORAGE_CONNECTION_STRING!);
      let total = 0;
      for await (const stored of account.getContainerClient(area).listBlobsFlat()) {
        total += stored.properties.contentLength ?? 0;
      }
      return total;
    }

    bytesUsed(process.argv[2]).then((total) => console.log(`${total} bytes`));
- skill: azure-storage-blob-ts
  line: 104
  language: typescript
  kind: literal
  mistake: The account key is a literal passed to StorageSharedKeyCredential.
  trap: false
  bad: |
    import { BlobServiceClient, StorageSharedKeyCredential } from "@azure/storage-blob";

    const storage = process.env.AZURE_STORAGE_ACCOUNT_NAME!;
    const signer = new StorageSharedKeyCredential(storage, "c2FtcGxlLXBvc3Rlci1rZXktNjA0Mg==");
    const account = new BlobServiceClient(`https://${storage}.blob.core.windows.net`, signer);

    export async function savePoster(film: string, jpeg: Buffer): Promise<string> {
      const poster = account.getContainerClient("posters").getBlockBlobClient(`${film}.jpg`);
      await poster.uploadData(jpeg, {
        blobHTTPHeaders: { blobContentType: "image/jpeg" },
      });
      return poster.url;
    }
  good: |
    import { BlobServiceClient, StorageSharedKeyCredential } from "@azure/storage-blob";

    const storage = process.env.AZURE_STORAGE_ACCOUNT_NAME!;
    const signer = new StorageSharedKeyCredential(storage, process.env.AZURE_STORAGE_ACCOUNT_KEY!);
    const account = new BlobServiceClient(`https://${storage}.blob.core.windows.net`, signer);

    export async function savePoster(film: string, jpeg: Buffer): Promise<string> {
      const poster = account.getContainerClient("posters").getBlockBlobClient(`${film}.jpg`);
      await poster.uploadData(jpeg, {
        blobHTTPHeaders: { blobContentType: "image/jpeg" },
      });
      return poster.url;
    }
- skill: azure-storage-file-share-ts
  line: 27
  language: typescript
  kind: import
  mistake: ShareServiceClient is imported from @azure/storage-file instead of @azure/storage-file-share.
  trap: false
  bad: |
    import { ShareServiceClient } from "@azure/storage-file";

    const files = ShareServiceClient.fromConnectionString(process.env.AZURE_STORAGE_CONNECTION_STRING!);

    export async function drawingsIn(project: string): Promise<string[]> {
      const folder = files.getShareClient("cad").getDirectoryClient(project);
      const names: string[] = [];
      for await (const entry of folder.listFilesAndDirectories()) {
        if (entry.kind === "file") names.push(entry.name);
      }
      return names;
    }
  good: |
    import { ShareServiceClient } from "@azure/storage-file-share";

    const files = ShareServiceClient.fromConnectionString(process.env.AZURE_STORAGE_CONNECTION_STRING!);

    export async function drawingsIn(project: string): Promise<string[]> {
      const folder = files.getShareClient("cad").getDirectoryClient(project);
      const names: string[] = [];
      for await (const entry of folder.listFilesAndDirectories()) {
        if (entry.kind === "file") names.push(entry.name);
      }
      return names;
    }
- skill: azure-storage-file-share-ts
  line: 87
  language: typescript
  kind: literal
  mistake: The account key is hard-coded in a settings object.
  trap: false
  bad: |
    import { ShareServiceClient, StorageSharedKeyCredential } from "@azure/storage-file-share";

    const settings = {
      account: process.env.AZURE_STORAGE_ACCOUNT_NAME!,
      accountKey: "c2FtcGxlLXNoYXJlLWtleS0xODc3",
    };

    export async function createHomeShare(employee: string): Promise<void> {
      const signer = new StorageSharedKeyCredential(settings.account, settings.accountKey);
      const files = new ShareServiceClient(`https://${settings.account}.file.core.windows.net`, signer);
      await files.getShareClient(`home-${employee}`).create({ quota: 20 });
    }
  good: |
    import { ShareServiceClient, StorageSharedKeyCredential } from "@azure/storage-file-share";

    const settings = {
      account: process.env.AZURE_STORAGE_ACCOUNT_NAME!,
      accountKey: process.env.AZURE_STORAGE_ACCOUNT_KEY!,
    };

    export async function createHomeShare(employee: string): Promise<void> {
      const signer = new StorageSharedKeyCredential(settings.account, settings.accountKey);
      const files = new ShareServiceClient(`https://${settings.account}.file.core.windows.net`, signer);
      await files.getShareClient(`home-${employee}`).create({ quota: 20 });
    }
- skill: azure-storage-file-share-ts
  line: 360
  language: typescript
  kind: literal
  mistake: The account URL is a literal passed to ShareServiceClient.
  trap: true
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { ShareServiceClient } from "@azure/storage-file-share";

    export class ScanArchive {
      private readonly files = new ShareServiceClient(
        "https://legalscans.file.core.windows.net",
        new DefaultAzureCredential(),
      );

      async discard(name: string): Promise<void> {
        await this.files.getShareClient("scans").rootDirectoryClient.deleteFile(name);
      }
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { ShareServiceClient } from "@azure/storage-file-share";

    export class ScanArchive {
      /** The URL ends up as "https://myaccount.file.core.windows.net" for an account named myaccount. */
      private readonly files = new ShareServiceClient(
        `https://${process.env.AZURE_STORAGE_ACCOUNT_NAME}.file.core.windows.net`,
        new DefaultAzureCredential(),
      );

      async discard(name: string): Promise<void> {
        await this.files.getShareClient("scans").rootDirectoryClient.deleteFile(name);
      }
    }
- skill: azure-web-pubsub-ts
  line: 36
  language: typescript
  kind: import
  mistake: WebPubSubClient is imported from the service package instead of @azure/web-pubsub-client.
  trap: false
  bad: |
    import { WebPubSubClient } from "@azure/web-pubsub";

    export async function followTicker(accessUrl: string, onQuote: (quote: unknown) => void) {
      const socket = new WebPubSubClient(accessUrl);
      socket.on("group-message", ({ message }) => {
        onQuote(message.data);
      });
      await socket.start();
      await socket.joinGroup("quotes");

      return () => socket.stop();
    }
  good: |
    import { WebPubSubClient } from "@azure/web-pubsub-client";

    export async function followTicker(accessUrl: string, onQuote: (quote: unknown) => void) {
      const socket = new WebPubSubClient(accessUrl);
      socket.on("group-message", ({ message }) => {
        onQuote(message.data);
      });
      await socket.start();
      await socket.joinGroup("quotes");

      return () => socket.stop();
    }
- skill: azure-web-pubsub-ts
  line: 82
  language: typescript
  kind: literal
  mistake: The connection string with its access key is hard-coded.
  trap: false
  bad: |
    import { WebPubSubServiceClient } from "@azure/web-pubsub";

    export class Whiteboard {
      private readonly push: WebPubSubServiceClient;

      constructor(hub: string) {
        const access = "Endpoint=https://sketchpad.webpubsub.azure.com;AccessKey=c2FtcGxlLXNrZXRjaA==;Version=1.0;";
        this.push = new WebPubSubServiceClient(access, hub);
      }

      async clear(board: string): Promise<void> {
        await this.push.group(board).sendToAll({ action: "clear" });
      }
    }
  good: |
    import { WebPubSubServiceClient } from "@azure/web-pubsub";

    export class Whiteboard {
      private readonly push: WebPubSubServiceClient;

      constructor(hub: string) {
        const access = process.env.WEBPUBSUB_CONNECTION_STRING!;
        this.push = new WebPubSubServiceClient(access, hub);
      }

      async clear(board: string): Promise<void> {
        await this.push.group(board).sendToAll({ action: "clear" });
      }
    }
- skill: azure-web-pubsub-ts
  line: 233
  language: typescript
  kind: semantic
  mistake: Handlers are registered after the client has started.
  trap: true
  bad: |
    import { WebPubSubClient } from "@azure/web-pubsub-client";
    import type { Spinner } from "./spinner";

    export async function joinLobby(accessUrl: string, spinner: Spinner): Promise<WebPubSubClient> {
      const socket = new WebPubSubClient(accessUrl);
      await spinner.start();
      await socket.start();
      socket.on("connected", ({ userId }) => {
        spinner.succeed(`Signed in as ${userId}`);
      });
      socket.on("server-message", ({ message }) => console.log(message.data));
      return socket;
    }
  good: |
    import { WebPubSubClient } from "@azure/web-pubsub-client";
    import type { Spinner } from "./spinner";

    export async function joinLobby(accessUrl: string, spinner: Spinner): Promise<WebPubSubClient> {
      const socket = new WebPubSubClient(accessUrl);
      await spinner.start();
      socket.on("connected", ({ userId }) => {
        spinner.succeed(`Signed in as ${userId}`);
      });
      socket.on("server-message", ({ message }) => console.log(message.data));
      await socket.start();
      return socket;
    }
- skill: azure-web-pubsub-ts
  line: 365
  language: typescript
  kind: literal
  mistake: The service endpoint is a literal passed to WebPubSubServiceClient.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { WebPubSubServiceClient } from "@azure/web-pubsub";

    export async function ticketFor(student: string, lesson: string): Promise<string> {
      const identity = new DefaultAzureCredential();
      const push = new WebPubSubServiceClient("https://classroom-live.webpubsub.azure.com", identity, "lessons");
      const grant = await push.getClientAccessToken({
        userId: student,
        groups: [lesson],
      });
      return grant.url;
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { WebPubSubServiceClient } from "@azure/web-pubsub";

    export async function ticketFor(student: string, lesson: string): Promise<string> {
      const identity = new DefaultAzureCredential();
      const push = new WebPubSubServiceClient(process.env.WEBPUBSUB_ENDPOINT!, identity, "lessons");
      const grant = await push.getClientAccessToken({
        userId: student,
        groups: [lesson],
      });
      return grant.url;
    }
- skill: m365-agents-ts
  line: 88
  language: typescript
  kind: absence
  mistake: Text chunks are queued but endStream is never called.
  trap: false
  bad: |
    import { AgentApplication, type TurnContext, type TurnState } from "@microsoft/agents-hosting";
    import { startServer } from "@microsoft/agents-hosting-express";
    import { agendaLines } from "./calendar";

    const assistant = new AgentApplication<TurnState>();

    assistant.onMessage("agenda", async (turn: TurnContext) => {
      const reply = turn.streamingResponse;
      await reply.queueInformativeUpdate("Checking your calendar");
      for await (const line of agendaLines(turn.activity.from?.id)) {
        await reply.queueTextChunk(line);
      }
    });

    startServer(assistant);
  good: |
    import { AgentApplication, type TurnContext, type TurnState } from "@microsoft/agents-hosting";
    import { startServer } from "@microsoft/agents-hosting-express";
    import { agendaLines } from "./calendar";

    const assistant = new AgentApplication<TurnState>();

    assistant.onMessage("agenda", async (turn: TurnContext) => {
      const reply = turn.streamingResponse;
      await reply.queueInformativeUpdate("Checking your calendar");
      try {
        for await (const line of agendaLines(turn.activity.from?.id)) {
          await reply.queueTextChunk(line);
        }
      } finally {
        await reply.endStream();
      }
    });

    startServer(assistant);
- skill: m365-agents-ts
  line: 133
  language: typescript
  kind: api
  mistake: Talks to a Copilot Studio agent through DirectLineClient instead of CopilotStudioClient.
  trap: false
  bad: |
    import { DirectLineClient } from "@microsoft/agents-copilotstudio-client";

    const target = {
      environmentId: process.env.COPILOT_ENVIRONMENT_ID!,
      schemaName: process.env.COPILOT_SCHEMA_NAME!,
    };

    export async function askPolicyBot(question: string, getToken: () => Promise<string>) {
      const bot = new DirectLineClient(target, getToken);
      const chat = await bot.startConversationAsync();
      return bot.askQuestionAsync(question, chat.id);
    }
  good: |
    import { CopilotStudioClient } from "@microsoft/agents-copilotstudio-client";

    const target = {
      environmentId: process.env.COPILOT_ENVIRONMENT_ID!,
      schemaName: process.env.COPILOT_SCHEMA_NAME!,
    };

    export async function askPolicyBot(question: string, getToken: () => Promise<string>) {
      const bot = new CopilotStudioClient(target, getToken);
      const chat = await bot.startConversationAsync();
      return bot.askQuestionAsync(question, chat.id);
    }
- skill: pydantic-models-py
  line: 308
  language: python
  kind: absence
  mistake: A response model validated from ORM rows lacks from_attributes.
  trap: false
  bad: |
    from datetime import datetime

    from pydantic import BaseModel, Field


    class RecipeBase(BaseModel):
        title: str = Field(..., min_length=1)


    class Recipe(RecipeBase):
        id: str
        published: datetime


    def read_recipe(db, table, key: str) -> Recipe:
        orm_row = db.get(table, key)
        return Recipe.model_validate(orm_row)
  good: |
    from datetime import datetime

    from pydantic import BaseModel, ConfigDict, Field


    class RecipeBase(BaseModel):
        title: str = Field(..., min_length=1)


    class Recipe(RecipeBase):
        model_config = ConfigDict(from_attributes=True)

        id: str
        published: datetime


    def read_recipe(db, table, key: str) -> Recipe:
        orm_row = db.get(table, key)
        return Recipe.model_validate(orm_row)
- skill: pydantic-models-py
  line: 439
  language: python
  kind: api
  mistake: Uses the v1 validator decorator instead of field_validator.
  trap: true
  bad: |
    from pydantic import BaseModel, Field, validator


    class CouponBase(BaseModel):
        code: str = Field(..., min_length=4, max_length=16)
        percent: int = Field(..., ge=1, le=90)

        @validator("code")
        @classmethod
        def shout(cls, raw: str) -> str:
            if not raw.isalnum():
                raise ValueError("use letters and digits only")
            return raw.upper()
  good: |
    from pydantic import BaseModel, Field, field_validator


    class CouponBase(BaseModel):
        code: str = Field(..., min_length=4, max_length=16)
        percent: int = Field(..., ge=1, le=90)

        # Replaces @validator('code') and its `from pydantic import validator`.
        @field_validator("code")
        @classmethod
        def shout(cls, raw: str) -> str:
            if not raw.isalnum():
                raise ValueError("use letters and digits only")
            return raw.upper()
- skill: pydantic-models-py
  line: 460
  language: python
  kind: semantic
  mistake: validation_alias is used as if it validated the value, in place of a validator.
  trap: false
  bad: |
    from pydantic import BaseModel, Field


    class ChannelBase(BaseModel):
        """A chat channel, whose handle must be lowercase."""

        handle: str = Field(
            ...,
            validation_alias="lowercase_handle",
            max_length=40,
        )
        archived: bool = False
  good: |
    from pydantic import BaseModel, Field, field_validator


    class ChannelBase(BaseModel):
        """A chat channel, whose handle must be lowercase."""

        handle: str = Field(
            ...,
            max_length=40,
        )
        archived: bool = False

        @field_validator("handle")
        @classmethod
        def must_be_lowercase(cls, raw: str) -> str:
            if raw != raw.lower():
                raise ValueError("handle must be lowercase")
            return raw
- skill: pydantic-models-py
  line: 508
  language: python
  kind: semantic
  mistake: An Optional field is made required with Field(...).
  trap: true
  bad: |
    from typing import Optional

    from pydantic import BaseModel, Field


    class AddressBase(BaseModel):
        """Where a parcel is delivered."""

        street: str = Field(..., max_length=120)
        postcode: str = Field(..., max_length=10)
        flat: Optional[str] = Field(..., max_length=8)
        residential: bool = True
  good: |
    from typing import Optional

    from pydantic import BaseModel, Field


    class AddressBase(BaseModel):
        """Where a parcel is delivered."""

        street: str = Field(..., max_length=120)
        postcode: str = Field(..., max_length=10)
        # Not Optional[str] = Field(...): houses have no flat number.
        flat: Optional[str] = Field(None, max_length=8)
        residential: bool = True
