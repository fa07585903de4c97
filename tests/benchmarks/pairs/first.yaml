# Model-labelled, written without sight of the rule engine. Syntax-checked, never run.
- skill: agent-framework-azure-ai-py
  line: 200
  language: python
  kind: literal
  mistake: A hosted tool is passed by name as a string.
  trap: false
  bad: |
    from agent_framework.azure import AzureAIAgentsProvider
    from azure.identity.aio import AzureCliCredential


    async def solve(problem: str) -> str:
        async with AzureCliCredential() as login, AzureAIAgentsProvider(credential=login) as foundry:
            analyst = await foundry.create_agent(
                name="Statistician",
                instructions="Work the answer out in Python.",
                tools=['code_interpreter'],
            )
            return (await analyst.run(problem)).text
  good: |
    from agent_framework import HostedCodeInterpreterTool
    from agent_framework.azure import AzureAIAgentsProvider
    from azure.identity.aio import AzureCliCredential


    async def solve(problem: str) -> str:
        async with AzureCliCredential() as login, AzureAIAgentsProvider(credential=login) as foundry:
            analyst = await foundry.create_agent(
                name="Statistician",
                instructions="Work the answer out in Python.",
                tools=[HostedCodeInterpreterTool()],
            )
            return (await analyst.run(problem)).text
- skill: agent-framework-azure-ai-py
  line: 209
  language: python
  kind: absence
  mistake: HostedFileSearchTool gets an empty inputs list instead of a vector store.
  trap: false
  bad: |
    from agent_framework import HostedFileSearchTool
    from agent_framework.azure import AzureAIAgentsProvider
    from azure.identity.aio import AzureCliCredential


    async def ask_handbook(store_id: str, question: str) -> str:
        lookup = HostedFileSearchTool(max_results=4, inputs=[])
        async with AzureCliCredential() as login, AzureAIAgentsProvider(credential=login) as foundry:
            clerk = await foundry.create_agent(
                name="Handbook", instructions="Quote the staff handbook.", tools=lookup
            )
            return (await clerk.run(question)).text
  good: |
    from agent_framework import HostedFileSearchTool, HostedVectorStoreContent
    from agent_framework.azure import AzureAIAgentsProvider
    from azure.identity.aio import AzureCliCredential


    async def ask_handbook(store_id: str, question: str) -> str:
        lookup = HostedFileSearchTool(max_results=4, inputs=[HostedVectorStoreContent(vector_store_id=store_id)])
        async with AzureCliCredential() as login, AzureAIAgentsProvider(credential=login) as foundry:
            clerk = await foundry.create_agent(
                name="Handbook", instructions="Quote the staff handbook.", tools=lookup
            )
            return (await clerk.run(question)).text
- skill: agent-framework-azure-ai-py
  line: 286
  language: python
  kind: api
  mistake: Streams with run(stream=True) instead of run_stream.
  trap: true
  bad: |
    from agent_framework.azure import AzureAIAgentsProvider
    from azure.identity.aio import AzureCliCredential


    async def narrate(topic: str) -> None:
        async with AzureCliCredential() as login:
            async with AzureAIAgentsProvider(credential=login) as foundry:
                poet = await foundry.create_agent(name="Poet", instructions="Answer in verse.")
                pieces = await poet.run(f"Write about {topic}", stream=True)
                async for piece in pieces:
                    if piece.text:
                        print(piece.text, end="")
  good: |
    import requests
    from agent_framework.azure import AzureAIAgentsProvider
    from azure.identity.aio import AzureCliCredential


    def first_line(url: str) -> str:
        with requests.get(url, stream=True, timeout=10) as page:
            return next(page.iter_lines()).decode()


    async def narrate(topic: str) -> None:
        async with AzureCliCredential() as login:
            async with AzureAIAgentsProvider(credential=login) as foundry:
                poet = await foundry.create_agent(name="Poet", instructions="Answer in verse.")
                pieces = poet.run_stream(f"Write about {topic}")
                async for piece in pieces:
                    if piece.text:
                        print(piece.text, end="")
- skill: azure-ai-agents-persistent-java
  line: 100
  language: java
  kind: import
  mistake: ThreadRun is imported from the client package instead of models.
  trap: false
  bad: |
    package com.acme.support;

    import com.azure.ai.agents.persistent.PersistentAgentsClient;
    import com.azure.ai.agents.persistent.ThreadRun;
    import com.azure.ai.agents.persistent.models.RunStatus;

    final class RunProbe {
        static boolean succeeded(PersistentAgentsClient agents, String conversation, String runId) {
            ThreadRun latest = agents.getRun(conversation, runId);
            return latest.getStatus() == RunStatus.COMPLETED;
        }
    }
  good: |
    package com.acme.support;

    import com.azure.ai.agents.persistent.PersistentAgentsClient;
    import com.azure.ai.agents.persistent.models.ThreadRun;
    import com.azure.ai.agents.persistent.models.RunStatus;

    final class RunProbe {
        static boolean succeeded(PersistentAgentsClient agents, String conversation, String runId) {
            ThreadRun latest = agents.getRun(conversation, runId);
            return latest.getStatus() == RunStatus.COMPLETED;
        }
    }
- skill: azure-ai-agents-persistent-java
  line: 229
  language: java
  kind: api
  mistake: Calls createAgentVersion, which the persistent SDK does not have.
  trap: false
  bad: |
    import com.azure.ai.agents.persistent.PersistentAgentsClient;
    import com.azure.ai.agents.persistent.models.CreateAgentOptions;
    import com.azure.ai.agents.persistent.models.PersistentAgent;

    public class TutorSetup {
        public String register(PersistentAgentsClient agents) {
            var spec = new CreateAgentOptions(System.getenv("MODEL_DEPLOYMENT_NAME"))
                .setName("french-tutor")
                .setInstructions("Correct the learner's grammar gently.");
            PersistentAgent tutor = agents.createAgentVersion("french-tutor", spec);
            return tutor.getId();
        }
    }
  good: |
    import com.azure.ai.agents.persistent.PersistentAgentsClient;
    import com.azure.ai.agents.persistent.models.CreateAgentOptions;
    import com.azure.ai.agents.persistent.models.PersistentAgent;

    public class TutorSetup {
        public String register(PersistentAgentsClient agents) {
            var spec = new CreateAgentOptions(System.getenv("MODEL_DEPLOYMENT_NAME"))
                .setName("french-tutor")
                .setInstructions("Correct the learner's grammar gently.");
            PersistentAgent tutor = agents.createAgent(spec);
            return tutor.getId();
        }
    }
- skill: azure-ai-agents-persistent-java
  line: 470
  language: java
  kind: api
  mistake: Iterates over createRun as if it returned a stream of events.
  trap: true
  bad: |
    import com.azure.ai.agents.persistent.PersistentAgentsClient;
    import com.azure.ai.agents.persistent.models.streaming.ThreadMessageDeltaEvent;
    import java.util.function.Consumer;

    public class LiveReply {
        public void relay(PersistentAgentsClient agents, String chat, String bot, Consumer<ThreadMessageDeltaEvent> ui) {
            for (var update : agents.createRun(chat, bot)) {
                if (update instanceof ThreadMessageDeltaEvent piece) {
                    ui.accept(piece);
                }
            }
        }
    }
  good: |
    import com.azure.ai.agents.persistent.PersistentAgentsClient;
    import com.azure.ai.agents.persistent.models.streaming.ThreadMessageDeltaEvent;
    import java.util.function.Consumer;

    public class LiveReply {
        public void relay(PersistentAgentsClient agents, String chat, String bot, Consumer<ThreadMessageDeltaEvent> ui) {
            // for (var update : agents.createRun(chat, bot)) does not compile: a run is not iterable.
            for (var update : agents.createRunStream(chat, bot)) {
                if (update instanceof ThreadMessageDeltaEvent piece) {
                    ui.accept(piece);
                }
            }
        }
    }
- skill: azure-ai-anomalydetector-java
  line: 55
  language: java
  kind: import
  mistake: TimeSeriesPoint is imported from the main package instead of models.
  trap: false
  bad: |
    import com.azure.ai.anomalydetector.TimeSeriesPoint;
    import java.time.OffsetDateTime;
    import java.util.List;
    import java.util.SortedMap;

    public final class SalesSeries {
        public static List<TimeSeriesPoint> of(SortedMap<OffsetDateTime, Double> daily) {
            if (daily.size() < 12) {
                throw new IllegalArgumentException("Too little history");
            }
            return daily.entrySet().stream().map(e -> new TimeSeriesPoint(e.getKey(), e.getValue())).toList();
        }
    }
  good: |
    import com.azure.ai.anomalydetector.models.TimeSeriesPoint;
    import java.time.OffsetDateTime;
    import java.util.List;
    import java.util.SortedMap;

    public final class SalesSeries {
        public static List<TimeSeriesPoint> of(SortedMap<OffsetDateTime, Double> daily) {
            if (daily.size() < 12) {
                throw new IllegalArgumentException("Too little history");
            }
            return daily.entrySet().stream().map(e -> new TimeSeriesPoint(e.getKey(), e.getValue())).toList();
        }
    }
- skill: azure-ai-anomalydetector-java
  line: 119
  language: java
  kind: absence
  mistake: The client is built without an endpoint.
  trap: false
  bad: |
    import com.azure.ai.anomalydetector.AnomalyDetectorClientBuilder;
    import com.azure.ai.anomalydetector.UnivariateClient;
    import com.azure.core.credential.AzureKeyCredential;

    public class DetectorConfig {
        public UnivariateClient latencyDetector() {
            var secret = new AzureKeyCredential(System.getenv("AZURE_ANOMALY_DETECTOR_API_KEY"));
            return new AnomalyDetectorClientBuilder()
                .credential(secret)
                .buildUnivariateClient();
        }
    }
  good: |
    import com.azure.ai.anomalydetector.AnomalyDetectorClientBuilder;
    import com.azure.ai.anomalydetector.UnivariateClient;
    import com.azure.core.credential.AzureKeyCredential;

    public class DetectorConfig {
        public UnivariateClient latencyDetector() {
            var secret = new AzureKeyCredential(System.getenv("AZURE_ANOMALY_DETECTOR_API_KEY"));
            return new AnomalyDetectorClientBuilder()
                .endpoint(System.getenv("AZURE_ANOMALY_DETECTOR_ENDPOINT"))
                .credential(secret)
                .buildUnivariateClient();
        }
    }
- skill: azure-ai-anomalydetector-java
  line: 178
  language: java
  kind: semantic
  mistake: The series has three points, fewer than the twelve required.
  trap: false
  bad: |
    import com.azure.ai.anomalydetector.UnivariateClient;
    import com.azure.ai.anomalydetector.models.TimeGranularity;
    import com.azure.ai.anomalydetector.models.TimeSeriesPoint;
    import com.azure.ai.anomalydetector.models.UnivariateDetectionOptions;
    import java.time.OffsetDateTime;
    import java.util.ArrayList;
    import java.util.List;

    public class SignupCheck {
        static List<Boolean> flags(UnivariateClient detector, OffsetDateTime first) {
            double[] signups = {41, 44, 390};
            List<TimeSeriesPoint> points = new ArrayList<>();
            for (int day = 0; day < signups.length; day++) {
                points.add(new TimeSeriesPoint(first.plusDays(day), signups[day]));
            }
            var request = new UnivariateDetectionOptions(points).setGranularity(TimeGranularity.DAILY);
            return detector.detectUnivariateEntireSeries(request).getIsAnomaly();
        }
    }
  good: |
    import com.azure.ai.anomalydetector.UnivariateClient;
    import com.azure.ai.anomalydetector.models.TimeGranularity;
    import com.azure.ai.anomalydetector.models.TimeSeriesPoint;
    import com.azure.ai.anomalydetector.models.UnivariateDetectionOptions;
    import java.time.OffsetDateTime;
    import java.util.ArrayList;
    import java.util.List;

    public class SignupCheck {
        static List<Boolean> flags(UnivariateClient detector, OffsetDateTime first) {
            double[] signups = {41, 44, 39, 42, 40, 45, 43, 38, 41, 46, 42, 44, 40, 390};
            List<TimeSeriesPoint> points = new ArrayList<>();
            for (int day = 0; day < signups.length; day++) {
                points.add(new TimeSeriesPoint(first.plusDays(day), signups[day]));
            }
            var request = new UnivariateDetectionOptions(points).setGranularity(TimeGranularity.DAILY);
            return detector.detectUnivariateEntireSeries(request).getIsAnomaly();
        }
    }
- skill: azure-ai-contentsafety-java
  line: 55
  language: java
  kind: import
  mistake: Uses the non-existent ContentModerationClient.
  trap: true
  bad: |
    import com.azure.ai.contentsafety.ContentModerationClient;
    import com.azure.ai.contentsafety.models.AnalyzeTextOptions;

    public class ReviewGate {
        private final ContentModerationClient safety;

        public ReviewGate(ContentModerationClient safety) {
            this.safety = safety;
        }

        public boolean allows(String review) {
            return safety.analyzeText(new AnalyzeTextOptions(review))
                .getCategoriesAnalysis().stream().allMatch(c -> c.getSeverity() < 2);
        }
    }
  good: |
    import com.azure.ai.contentsafety.ContentSafetyClient;
    import com.azure.ai.contentsafety.models.AnalyzeTextOptions;

    /** Replaces our in-house ContentModerationClient. */
    public class ReviewGate {
        private final ContentSafetyClient safety;

        public ReviewGate(ContentSafetyClient safety) {
            this.safety = safety;
        }

        public boolean allows(String review) {
            return safety.analyzeText(new AnalyzeTextOptions(review))
                .getCategoriesAnalysis().stream().allMatch(c -> c.getSeverity() < 2);
        }
    }
- skill: azure-ai-contentsafety-java
  line: 94
  language: java
  kind: literal
  mistake: The API key is a string literal passed to KeyCredential.
  trap: false
  bad: |
    import com.azure.ai.contentsafety.BlocklistClient;
    import com.azure.ai.contentsafety.BlocklistClientBuilder;
    import com.azure.core.credential.KeyCredential;

    public class ListBlocklists {
        public static void main(String[] argv) {
            KeyCredential auth = new KeyCredential("5be0d7a1c93f4e62a8b47d10f6c2e935");
            BlocklistClient lists = new BlocklistClientBuilder()
                .endpoint(System.getenv("CONTENT_SAFETY_ENDPOINT"))
                .credential(auth)
                .buildClient();
            lists.listTextBlocklists().forEach(entry -> System.out.println(entry.getName()));
        }
    }
  good: |
    import com.azure.ai.contentsafety.BlocklistClient;
    import com.azure.ai.contentsafety.BlocklistClientBuilder;
    import com.azure.core.credential.KeyCredential;

    public class ListBlocklists {
        public static void main(String[] argv) {
            KeyCredential auth = new KeyCredential(System.getenv("CONTENT_SAFETY_KEY"));
            BlocklistClient lists = new BlocklistClientBuilder()
                .endpoint(System.getenv("CONTENT_SAFETY_ENDPOINT"))
                .credential(auth)
                .buildClient();
            lists.listTextBlocklists().forEach(entry -> System.out.println(entry.getName()));
        }
    }
- skill: azure-ai-contentsafety-java
  line: 238
  language: java
  kind: absence
  mistake: An empty catch block swallows analysis failures.
  trap: false
  bad: |
    import com.azure.ai.contentsafety.ContentSafetyClient;
    import com.azure.ai.contentsafety.models.AnalyzeTextOptions;

    public class ChatScorer {
        static int worstSeverity(ContentSafetyClient safety, String line) {
            int worst = 0;
            try {
                for (var finding : safety.analyzeText(new AnalyzeTextOptions(line)).getCategoriesAnalysis()) {
                    worst = Math.max(worst, finding.getSeverity());
                }
            } catch (Exception ignored) {
            }
            return worst;
        }
    }
  good: |
    import com.azure.ai.contentsafety.ContentSafetyClient;
    import com.azure.ai.contentsafety.models.AnalyzeTextOptions;
    import com.azure.core.exception.HttpResponseException;

    public class ChatScorer {
        static int worstSeverity(ContentSafetyClient safety, String line) {
            int worst = 0;
            try {
                for (var finding : safety.analyzeText(new AnalyzeTextOptions(line)).getCategoriesAnalysis()) {
                    worst = Math.max(worst, finding.getSeverity());
                }
            } catch (HttpResponseException failure) {
                throw new IllegalStateException("Scoring failed: " + failure.getResponse().getStatusCode(), failure);
            }
            return worst;
        }
    }
- skill: azure-ai-contentunderstanding-py
  line: 81
  language: python
  kind: absence
  mistake: The client is created without a credential.
  trap: false
  bad: |
    import os

    from azure.ai.contentunderstanding import ContentUnderstandingClient
    from azure.ai.contentunderstanding.models import AnalyzeInput


    def lease_text(link: str) -> str:
        host = os.environ["CONTENTUNDERSTANDING_ENDPOINT"]
        with ContentUnderstandingClient(endpoint=host) as reader:
            job = reader.begin_analyze(analyzer_id="prebuilt-documentSearch", inputs=[AnalyzeInput(url=link)])
            lease = job.result().contents[0]
        return lease.markdown
  good: |
    import os

    from azure.ai.contentunderstanding import ContentUnderstandingClient
    from azure.ai.contentunderstanding.models import AnalyzeInput
    from azure.identity import DefaultAzureCredential


    def lease_text(link: str) -> str:
        host = os.environ["CONTENTUNDERSTANDING_ENDPOINT"]
        with ContentUnderstandingClient(endpoint=host, credential=DefaultAzureCredential()) as reader:
            job = reader.begin_analyze(analyzer_id="prebuilt-documentSearch", inputs=[AnalyzeInput(url=link)])
            lease = job.result().contents[0]
        return lease.markdown
- skill: azure-ai-contentunderstanding-py
  line: 124
  language: python
  kind: api
  mistake: begin_analyze is given url= instead of an inputs list.
  trap: false
  bad: |
    from azure.ai.contentunderstanding import ContentUnderstandingClient

    ANALYZER = "prebuilt-documentSearch"


    class ManualIndexer:
        def __init__(self, service: ContentUnderstandingClient) -> None:
            self._service = service

        def sections(self, manual: str) -> list[str]:
            job = self._service.begin_analyze(analyzer_id=ANALYZER, url=manual)
            return job.result().contents[0].markdown.split("\n## ")
  good: |
    from azure.ai.contentunderstanding import ContentUnderstandingClient
    from azure.ai.contentunderstanding.models import AnalyzeInput

    ANALYZER = "prebuilt-documentSearch"


    class ManualIndexer:
        def __init__(self, service: ContentUnderstandingClient) -> None:
            self._service = service

        def sections(self, manual: str) -> list[str]:
            job = self._service.begin_analyze(analyzer_id=ANALYZER, inputs=[AnalyzeInput(url=manual)])
            return job.result().contents[0].markdown.split("\n## ")
- skill: azure-ai-contentunderstanding-py
  line: 158
  language: python
  kind: literal
  mistake: The analyzer ID is prebuilt-image-search instead of prebuilt-imageSearch.
  trap: false
  bad: |
    from azure.ai.contentunderstanding import ContentUnderstandingClient
    from azure.ai.contentunderstanding.models import AnalyzeInput

    PHOTO_ANALYZER = "prebuilt-image-search"


    def describe_all(service: ContentUnderstandingClient, photos: list[str]) -> dict[str, str]:
        notes = {}
        for photo in photos:
            job = service.begin_analyze(analyzer_id=PHOTO_ANALYZER, inputs=[AnalyzeInput(url=photo)])
            notes[photo] = job.result().contents[0].markdown
        return notes
  good: |
    from azure.ai.contentunderstanding import ContentUnderstandingClient
    from azure.ai.contentunderstanding.models import AnalyzeInput

    PHOTO_ANALYZER = "prebuilt-imageSearch"


    def describe_all(service: ContentUnderstandingClient, photos: list[str]) -> dict[str, str]:
        notes = {}
        for photo in photos:
            job = service.begin_analyze(analyzer_id=PHOTO_ANALYZER, inputs=[AnalyzeInput(url=photo)])
            notes[photo] = job.result().contents[0].markdown
        return notes
- skill: azure-ai-document-intelligence-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: Models are imported from Azure.AI.DocumentIntelligence.Models, which does not exist.
  trap: false
  bad: |
    using Azure;
    using Azure.AI.DocumentIntelligence;
    using Azure.AI.DocumentIntelligence.Models;

    namespace Archive.Ocr;

    public sealed class PageCounter(DocumentIntelligenceClient ocr)
    {
        public async Task<int> CountAsync(Uri scan)
        {
            var job = await ocr.AnalyzeDocumentAsync(WaitUntil.Completed, "prebuilt-read", scan);
            AnalyzeResult parsed = job.Value;
            return parsed.Pages.Count;
        }
    }
  good: |
    using Azure;
    using Azure.AI.DocumentIntelligence;

    namespace Archive.Ocr;

    public sealed class PageCounter(DocumentIntelligenceClient ocr)
    {
        public async Task<int> CountAsync(Uri scan)
        {
            var job = await ocr.AnalyzeDocumentAsync(WaitUntil.Completed, "prebuilt-read", scan);
            AnalyzeResult parsed = job.Value;
            return parsed.Pages.Count;
        }
    }
- skill: azure-ai-document-intelligence-dotnet
  line: 130
  language: csharp
  kind: api
  mistake: Calls the old Form Recognizer method StartAnalyzeDocumentFromUriAsync.
  trap: true
  bad: |
    using Azure;
    using Azure.AI.DocumentIntelligence;

    public class TableFinder
    {
        private readonly DocumentIntelligenceClient _docs;

        public TableFinder(DocumentIntelligenceClient docs) => _docs = docs;

        public async Task<bool> HasTablesAsync(Uri report)
        {
            var pending = await _docs.StartAnalyzeDocumentFromUriAsync("prebuilt-layout", report);
            await pending.WaitForCompletionAsync();
            return pending.Value.Tables.Count > 0;
        }
    }
  good: |
    using Azure;
    using Azure.AI.DocumentIntelligence;

    public class TableFinder
    {
        private readonly DocumentIntelligenceClient _docs;

        public TableFinder(DocumentIntelligenceClient docs) => _docs = docs;

        public async Task<bool> HasTablesAsync(Uri report)
        {
            // Was _docs.StartAnalyzeDocumentFromUriAsync("prebuilt-layout", report) before the upgrade.
            var pending = await _docs.AnalyzeDocumentAsync(WaitUntil.Completed, "prebuilt-layout", report);
            return pending.Value.Tables.Count > 0;
        }
    }
- skill: azure-ai-document-intelligence-dotnet
  line: 170
  language: csharp
  kind: literal
  mistake: The model ID is the plural prebuilt-receipts.
  trap: false
  bad: |
    using Azure;
    using Azure.AI.DocumentIntelligence;

    public sealed class ExpenseScanner(DocumentIntelligenceClient service)
    {
        private const string Model = "prebuilt-receipts";

        public async Task<string> ReadTextAsync(Stream photo)
        {
            BinaryData payload = await BinaryData.FromStreamAsync(photo);
            var scan = await service.AnalyzeDocumentAsync(WaitUntil.Completed, Model, payload);
            return scan.Value.Content;
        }
    }
  good: |
    using Azure;
    using Azure.AI.DocumentIntelligence;

    public sealed class ExpenseScanner(DocumentIntelligenceClient service)
    {
        private const string Model = "prebuilt-receipt";

        public async Task<string> ReadTextAsync(Stream photo)
        {
            BinaryData payload = await BinaryData.FromStreamAsync(photo);
            var scan = await service.AnalyzeDocumentAsync(WaitUntil.Completed, Model, payload);
            return scan.Value.Content;
        }
    }
- skill: azure-ai-projects-dotnet
  line: 46
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace Azure.AI.Projects.Models.
  trap: false
  bad: |
    using Azure.AI.Projects;
    using Azure.AI.Projects.Models;
    using Azure.Identity;

    string address = Environment.GetEnvironmentVariable("PROJECT_ENDPOINT")
        ?? throw new InvalidOperationException("No project configured");
    var foundry = new AIProjectClient(new Uri(address), new DefaultAzureCredential());

    int seen = 0;
    foreach (var link in foundry.Connections.GetConnections())
    {
        Console.WriteLine($"{++seen}. {link.Name}");
    }
  good: |
    using Azure.AI.Projects;
    using Azure.Identity;

    string address = Environment.GetEnvironmentVariable("PROJECT_ENDPOINT")
        ?? throw new InvalidOperationException("No project configured");
    var foundry = new AIProjectClient(new Uri(address), new DefaultAzureCredential());

    int seen = 0;
    foreach (var link in foundry.Connections.GetConnections())
    {
        Console.WriteLine($"{++seen}. {link.Name}");
    }
- skill: azure-ai-projects-dotnet
  line: 84
  language: csharp
  kind: api
  mistake: AIProjectClient gets the credential first and the endpoint second.
  trap: false
  bad: |
    using Azure.AI.Projects;
    using Azure.Identity;

    public static class FoundryFactory
    {
        public static AIProjectClient Connect()
        {
            var projectUri = new Uri(Environment.GetEnvironmentVariable("PROJECT_ENDPOINT")!);
            var identity = new DefaultAzureCredential();
            return new AIProjectClient(identity, projectUri);
        }
    }
  good: |
    using Azure.AI.Projects;
    using Azure.Identity;

    public static class FoundryFactory
    {
        public static AIProjectClient Connect()
        {
            var projectUri = new Uri(Environment.GetEnvironmentVariable("PROJECT_ENDPOINT")!);
            var identity = new DefaultAzureCredential();
            return new AIProjectClient(projectUri, identity);
        }
    }
- skill: azure-ai-projects-dotnet
  line: 96
  language: csharp
  kind: api
  mistake: PersistentAgentsClient is constructed directly instead of obtained from AIProjectClient.
  trap: false
  bad: |
    using Azure.AI.Agents.Persistent;
    using Azure.Identity;

    public sealed class AgentDirectory
    {
        private readonly PersistentAgentsClient _agents;

        public AgentDirectory(string projectUrl)
        {
            _agents = new PersistentAgentsClient(projectUrl, new DefaultAzureCredential());
        }

        public async Task<string> NameOfAsync(string id) =>
            (await _agents.Administration.GetAgentAsync(id)).Value.Name;
    }
  good: |
    using Azure.AI.Agents.Persistent;
    using Azure.AI.Projects;
    using Azure.Identity;

    public sealed class AgentDirectory
    {
        private readonly PersistentAgentsClient _agents;

        public AgentDirectory(string projectUrl)
        {
            var project = new AIProjectClient(new Uri(projectUrl), new DefaultAzureCredential());
            _agents = project.GetPersistentAgentsClient();
        }

        public async Task<string> NameOfAsync(string id) =>
            (await _agents.Administration.GetAgentAsync(id)).Value.Name;
    }
- skill: azure-ai-transcription-py
  line: 256
  language: python
  kind: absence
  mistake: Partial streaming results are kept as final text without checking is_final.
  trap: false
  bad: |
    from azure.ai.transcription import TranscriptionClient
    from azure.core.exceptions import HttpResponseError


    def dictate(speech: TranscriptionClient, pcm: bytes) -> str:
        sentences = []
        try:
            live = speech.begin_stream_transcription(locale="en-GB")
            try:
                live.send_audio(pcm)
            finally:
                live.stop()
            for update in live:
                if update.result:
                    sentences.append(update.result.text)
        except HttpResponseError as problem:
            raise RuntimeError("dictation failed") from problem
        return " ".join(sentences)
  good: |
    from azure.ai.transcription import TranscriptionClient
    from azure.core.exceptions import HttpResponseError


    def dictate(speech: TranscriptionClient, pcm: bytes) -> str:
        sentences = []
        try:
            live = speech.begin_stream_transcription(locale="en-GB")
            try:
                live.send_audio(pcm)
            finally:
                live.stop()
            for update in live:
                if update.result and update.result.is_final:
                    sentences.append(update.result.text)
        except HttpResponseError as problem:
            raise RuntimeError("dictation failed") from problem
        return " ".join(sentences)
- skill: azure-ai-transcription-py
  line: 326
  language: python
  kind: absence
  mistake: Reads each phrase's offset without checking that it has one.
  trap: false
  bad: |
    from azure.ai.transcription import TranscriptionClient

    TICKS_PER_SECOND = 10_000_000


    def chapter_marks(speech: TranscriptionClient, episode: str) -> list[tuple[float, str]]:
        outcome = speech.begin_transcription(name="chapters", locale="en-GB", content_urls=[episode]).result()
        if outcome.status != "succeeded":
            raise RuntimeError(outcome.status)
        marks = []
        for said in outcome.results:
            marks.append((said.offset / TICKS_PER_SECOND, said.text))
        return marks
  good: |
    from azure.ai.transcription import TranscriptionClient

    TICKS_PER_SECOND = 10_000_000


    def chapter_marks(speech: TranscriptionClient, episode: str) -> list[tuple[float, str]]:
        outcome = speech.begin_transcription(name="chapters", locale="en-GB", content_urls=[episode]).result()
        if outcome.status != "succeeded":
            raise RuntimeError(outcome.status)
        marks = []
        for said in outcome.results:
            if not hasattr(said, "offset"):
                continue
            marks.append((said.offset / TICKS_PER_SECOND, said.text))
        return marks
- skill: azure-ai-transcription-py
  line: 382
  language: python
  kind: literal
  mistake: diarize_max_speakers is 60 for a two-person interview.
  trap: false
  bad: |
    from azure.ai.transcription import TranscriptionClient


    def transcribe_one_to_one(speech: TranscriptionClient, recording: str) -> list[str]:
        outcome = speech.begin_transcription(
            name="candidate-interview",
            content_urls=[recording],
            locale="de-DE",
            diarization_enabled=True,
            diarize_max_speakers=60,
        ).result()
        if outcome.status != "succeeded":
            raise RuntimeError(outcome.status)
        return [f"{getattr(turn, 'speaker', '?')}: {turn.text}" for turn in outcome.results]
  good: |
    from azure.ai.transcription import TranscriptionClient


    def transcribe_one_to_one(speech: TranscriptionClient, recording: str) -> list[str]:
        outcome = speech.begin_transcription(
            name="candidate-interview",
            content_urls=[recording],
            locale="de-DE",
            diarization_enabled=True,
            diarize_max_speakers=2,
        ).result()
        if outcome.status != "succeeded":
            raise RuntimeError(outcome.status)
        return [f"{getattr(turn, 'speaker', '?')}: {turn.text}" for turn in outcome.results]
- skill: azure-ai-translation-document-py
  line: 334
  language: python
  kind: absence
  mistake: Translation operations are reported done without checking for failed documents.
  trap: false
  bad: |
    import os

    from azure.ai.translation.document import DocumentTranslationClient
    from azure.identity import DefaultAzureCredential


    def daily_report() -> None:
        host = os.environ["AZURE_DOCUMENT_TRANSLATION_ENDPOINT"]
        with DocumentTranslationClient(host, DefaultAzureCredential()) as translator:
            for batch in translator.list_translation_statuses():
                print(f"{batch.id}: {batch.documents_total_count} documents, no action needed")
        print("End of report")
  good: |
    import os

    from azure.ai.translation.document import DocumentTranslationClient
    from azure.identity import DefaultAzureCredential


    def daily_report() -> None:
        host = os.environ["AZURE_DOCUMENT_TRANSLATION_ENDPOINT"]
        with DocumentTranslationClient(host, DefaultAzureCredential()) as translator:
            for batch in translator.list_translation_statuses():
                if batch.documents_failed_count > 0:
                    print(f"{batch.id}: {batch.documents_failed_count} documents failed")
                    continue
                print(f"{batch.id}: {batch.documents_total_count} documents, no action needed")
        print("End of report")
- skill: azure-ai-translation-document-py
  line: 494
  language: python
  kind: absence
  mistake: A failed document is logged without its error details.
  trap: false
  bad: |
    import logging

    from azure.ai.translation.document import DocumentTranslationClient

    log = logging.getLogger(__name__)


    def count_failures(translator: DocumentTranslationClient, batch_id: str) -> int:
        failures = 0
        for item in translator.list_document_statuses(batch_id):
            if item.status == "failed":
                failures += 1
                log.error("A document could not be translated")
        return failures
  good: |
    import logging

    from azure.ai.translation.document import DocumentTranslationClient

    log = logging.getLogger(__name__)


    def count_failures(translator: DocumentTranslationClient, batch_id: str) -> int:
        failures = 0
        for item in translator.list_document_statuses(batch_id):
            if item.status == "failed":
                failures += 1
                log.error("%s: %s", item.source_document_url, item.error.message if item.error else "no detail")
        return failures
- skill: azure-ai-translation-document-py
  line: 502
  language: python
  kind: literal
  mistake: The container URLs carry no SAS token.
  trap: false
  bad: |
    from azure.ai.translation.document import DocumentTranslationClient, DocumentTranslationInput, TranslationTarget

    INBOX = "https://legaldocs.blob.core.windows.net/english"
    OUTBOX = "https://legaldocs.blob.core.windows.net/polish"


    def translate_contracts(translator: DocumentTranslationClient) -> None:
        polish = TranslationTarget(target_url=OUTBOX, language="pl")
        job = translator.begin_translation(inputs=[DocumentTranslationInput(source_url=INBOX, targets=[polish])])
        for item in job.result():
            if item.error:
                print(item.source_document_url, item.error.message)
  good: |
    import os

    from azure.ai.translation.document import DocumentTranslationClient, DocumentTranslationInput, TranslationTarget

    INBOX = f"https://legaldocs.blob.core.windows.net/english?{os.environ['SOURCE_SAS']}"
    OUTBOX = f"https://legaldocs.blob.core.windows.net/polish?{os.environ['TARGET_SAS']}"


    def translate_contracts(translator: DocumentTranslationClient) -> None:
        polish = TranslationTarget(target_url=OUTBOX, language="pl")
        job = translator.begin_translation(inputs=[DocumentTranslationInput(source_url=INBOX, targets=[polish])])
        for item in job.result():
            if item.error:
                print(item.source_document_url, item.error.message)
- skill: azure-ai-vision-imageanalysis-java
  line: 47
  language: java
  kind: import
  mistake: ImageAnalysisResult is imported from the main package instead of models.
  trap: false
  bad: |
    import com.azure.ai.vision.imageanalysis.ImageAnalysisClient;
    import com.azure.ai.vision.imageanalysis.ImageAnalysisResult;
    import com.azure.ai.vision.imageanalysis.models.VisualFeatures;
    import java.util.List;

    public class AltText {
        public static String describe(ImageAnalysisClient vision, String photoUrl) {
            var wanted = List.of(VisualFeatures.CAPTION);
            ImageAnalysisResult seen = vision.analyzeFromUrl(photoUrl, wanted, null);
            return seen.getCaption().getText();
        }
    }
  good: |
    import com.azure.ai.vision.imageanalysis.ImageAnalysisClient;
    import com.azure.ai.vision.imageanalysis.models.ImageAnalysisResult;
    import com.azure.ai.vision.imageanalysis.models.VisualFeatures;
    import java.util.List;

    public class AltText {
        public static String describe(ImageAnalysisClient vision, String photoUrl) {
            var wanted = List.of(VisualFeatures.CAPTION);
            ImageAnalysisResult seen = vision.analyzeFromUrl(photoUrl, wanted, null);
            return seen.getCaption().getText();
        }
    }
- skill: azure-ai-vision-imageanalysis-java
  line: 47
  language: java
  kind: import
  mistake: Uses ComputerVisionClient from the old cognitiveservices package.
  trap: false
  bad: |
    import com.azure.cognitiveservices.vision.computervision.ComputerVisionClient;
    import com.azure.ai.vision.imageanalysis.models.VisualFeatures;
    import com.azure.core.util.BinaryData;
    import java.nio.file.Path;
    import java.util.List;

    public class Headcount {
        public static int inFrame(ComputerVisionClient eyes, Path frame) {
            var report = eyes.analyze(BinaryData.fromFile(frame), List.of(VisualFeatures.PEOPLE), null);
            return report.getPeople().getValues().size();
        }
    }
  good: |
    import com.azure.ai.vision.imageanalysis.ImageAnalysisClient;
    import com.azure.ai.vision.imageanalysis.models.VisualFeatures;
    import com.azure.core.util.BinaryData;
    import java.nio.file.Path;
    import java.util.List;

    public class Headcount {
        public static int inFrame(ImageAnalysisClient eyes, Path frame) {
            var report = eyes.analyze(BinaryData.fromFile(frame), List.of(VisualFeatures.PEOPLE), null);
            return report.getPeople().getValues().size();
        }
    }
- skill: azure-ai-vision-imageanalysis-java
  line: 89
  language: java
  kind: literal
  mistake: The endpoint and key are hard-coded constants.
  trap: true
  bad: |
    import com.azure.ai.vision.imageanalysis.ImageAnalysisAsyncClient;
    import com.azure.ai.vision.imageanalysis.ImageAnalysisClientBuilder;
    import com.azure.core.credential.KeyCredential;

    public final class ShelfCamera {
        private static final String HOST = "https://shelfcam.cognitiveservices.azure.com";
        private static final String SECRET = "e3a9417bd05c4c8f92b6a1d87f40c5e2";

        static ImageAnalysisAsyncClient open() {
            var setup = new ImageAnalysisClientBuilder().endpoint(HOST);
            return setup.credential(new KeyCredential(SECRET)).buildAsyncClient();
        }
    }
  good: |
    import com.azure.ai.vision.imageanalysis.ImageAnalysisAsyncClient;
    import com.azure.ai.vision.imageanalysis.ImageAnalysisClientBuilder;
    import com.azure.core.credential.KeyCredential;

    public final class ShelfCamera {
        // Never write new KeyCredential("hardcoded-key"); both values come from the deployment.
        private static final String HOST = System.getenv("VISION_ENDPOINT");
        private static final String SECRET = System.getenv("VISION_KEY");

        static ImageAnalysisAsyncClient open() {
            var setup = new ImageAnalysisClientBuilder().endpoint(HOST);
            return setup.credential(new KeyCredential(SECRET)).buildAsyncClient();
        }
    }
- skill: azure-ai-voicelive-py
  line: 46
  language: python
  kind: import
  mistake: Models are imported from azure.ai.voicelive.aio.models.
  trap: true
  bad: |
    from azure.ai.voicelive.aio.models import Modality, RequestSession, ServerVad

    GREETING = "You take table bookings for a small restaurant."


    async def configure(link) -> None:
        settings = RequestSession(
            instructions=GREETING,
            modalities=[Modality.TEXT, Modality.AUDIO],
            turn_detection=ServerVad(silence_duration_ms=700),
        )
        await link.session.update(session=settings)
  good: |
    """Voice settings. Note that `from azure.ai.voicelive.aio.models import RequestSession` fails."""

    from azure.ai.voicelive.models import Modality, RequestSession, ServerVad

    GREETING = "You take table bookings for a small restaurant."


    async def configure(link) -> None:
        settings = RequestSession(
            instructions=GREETING,
            modalities=[Modality.TEXT, Modality.AUDIO],
            turn_detection=ServerVad(silence_duration_ms=700),
        )
        await link.session.update(session=settings)
- skill: azure-ai-voicelive-py
  line: 94
  language: python
  kind: import
  mistake: The async connection is given the sync DefaultAzureCredential.
  trap: false
  bad: |
    import os

    from azure.ai.voicelive.aio import connect
    from azure.identity import DefaultAzureCredential

    SCOPES = ["https://cognitiveservices.azure.com/.default"]


    async def trace_events(model: str) -> None:
        host = os.environ["AZURE_COGNITIVE_SERVICES_ENDPOINT"]
        identity = DefaultAzureCredential()
        async with connect(endpoint=host, credential=identity, model=model, credential_scopes=SCOPES) as line:
            async for happening in line:
                print(happening.type)
  good: |
    import os

    from azure.ai.voicelive.aio import connect
    from azure.identity.aio import DefaultAzureCredential

    SCOPES = ["https://cognitiveservices.azure.com/.default"]


    async def trace_events(model: str) -> None:
        host = os.environ["AZURE_COGNITIVE_SERVICES_ENDPOINT"]
        identity = DefaultAzureCredential()
        async with connect(endpoint=host, credential=identity, model=model, credential_scopes=SCOPES) as line:
            async for happening in line:
                print(happening.type)
- skill: azure-ai-voicelive-py
  line: 261
  language: python
  kind: literal
  mistake: turn_detection is a string instead of an object.
  trap: false
  bad: |
    import os

    from azure.ai.voicelive.aio import connect
    from azure.core.credentials import AzureKeyCredential


    async def run_kiosk(model: str) -> None:
        secret = AzureKeyCredential(os.environ["AZURE_COGNITIVE_SERVICES_KEY"])
        async with connect(endpoint=os.environ["AZURE_COGNITIVE_SERVICES_ENDPOINT"], credential=secret, model=model) as line:
            await line.session.update(session={
                "instructions": "Give directions inside the museum.",
                "turn_detection": "server_vad",
            })
            async for happening in line:
                print(happening.type)
  good: |
    import os

    from azure.ai.voicelive.aio import connect
    from azure.core.credentials import AzureKeyCredential


    async def run_kiosk(model: str) -> None:
        secret = AzureKeyCredential(os.environ["AZURE_COGNITIVE_SERVICES_KEY"])
        async with connect(endpoint=os.environ["AZURE_COGNITIVE_SERVICES_ENDPOINT"], credential=secret, model=model) as line:
            await line.session.update(session={
                "instructions": "Give directions inside the museum.",
                "turn_detection": {"type": "server_vad"},
            })
            async for happening in line:
                print(happening.type)
- skill: azure-ai-voicelive-ts
  line: 78
  language: typescript
  kind: api
  mistake: VoiceLiveClient is called without new.
  trap: false
  bad: |
    import { VoiceLiveClient } from "@azure/ai-voicelive";
    import { DefaultAzureCredential } from "@azure/identity";

    export async function openConcierge(model: string) {
      const host = process.env.AZURE_COGNITIVE_SERVICES_ENDPOINT!;
      const voice = VoiceLiveClient(host, new DefaultAzureCredential());
      const call = await voice.startSession(model);
      await call.updateSession({
        instructions: "Help hotel guests with room service.",
      });
      return call;
    }
  good: |
    import { VoiceLiveClient } from "@azure/ai-voicelive";
    import { DefaultAzureCredential } from "@azure/identity";

    export async function openConcierge(model: string) {
      const host = process.env.AZURE_COGNITIVE_SERVICES_ENDPOINT!;
      const voice = new VoiceLiveClient(host, new DefaultAzureCredential());
      const call = await voice.startSession(model);
      await call.updateSession({
        instructions: "Help hotel guests with room service.",
      });
      return call;
    }
- skill: azure-ai-voicelive-ts
  line: 269
  language: typescript
  kind: api
  mistake: The session option is spelled turn_detection instead of turnDetection.
  trap: true
  bad: |
    import type { VoiceLiveSession } from "@azure/ai-voicelive";

    const PATIENT_PAUSE_MS = 1200;

    export async function waitLongerForSpeech(call: VoiceLiveSession): Promise<void> {
      await call.updateSession({
        instructions: "The caller speaks slowly. Never interrupt.",
        turn_detection: {
          type: "server_vad",
          silenceDurationMs: PATIENT_PAUSE_MS,
        },
      });
    }
  good: |
    import type { VoiceLiveSession } from "@azure/ai-voicelive";

    const PATIENT_PAUSE_MS = 1200;

    export async function waitLongerForSpeech(call: VoiceLiveSession): Promise<void> {
      await call.updateSession({
        instructions: "The caller speaks slowly. Never interrupt.",
        turnDetection: {
          type: "server_vad",
          silenceDurationMs: PATIENT_PAUSE_MS,
        },
      });
      console.info(JSON.stringify({ event: "session_tuned", turn_detection: "patient" }));
    }
- skill: azure-ai-voicelive-ts
  line: 484
  language: typescript
  kind: literal
  mistake: The endpoint is hard-coded.
  trap: false
  bad: |
    import { VoiceLiveClient } from "@azure/ai-voicelive";
    import { DefaultAzureCredential } from "@azure/identity";

    const SPEECH_HOST = "https://drivethru-weu.cognitiveservices.azure.com";

    export class OrderTaker {
      private readonly voice = new VoiceLiveClient(SPEECH_HOST, new DefaultAzureCredential());

      async begin(model: string) {
        const lane = await this.voice.startSession(model);
        await lane.updateSession({ instructions: "Take the customer's order." });
        return lane;
      }
    }
  good: |
    import { VoiceLiveClient } from "@azure/ai-voicelive";
    import { DefaultAzureCredential } from "@azure/identity";

    const SPEECH_HOST = process.env.AZURE_COGNITIVE_SERVICES_ENDPOINT!;

    export class OrderTaker {
      private readonly voice = new VoiceLiveClient(SPEECH_HOST, new DefaultAzureCredential());

      async begin(model: string) {
        const lane = await this.voice.startSession(model);
        await lane.updateSession({ instructions: "Take the customer's order." });
        return lane;
      }
    }
- skill: azure-appconfiguration-py
  line: 84
  language: python
  kind: import
  mistake: The sync client is given the async credential.
  trap: false
  bad: |
    import os

    from azure.appconfiguration import AzureAppConfigurationClient
    from azure.identity.aio import DefaultAzureCredential


    def load_mail_settings(stage: str) -> dict[str, str]:
        """Read every mail setting for one stage."""
        url = os.environ["AZURE_APPCONFIGURATION_ENDPOINT"]
        with AzureAppConfigurationClient(base_url=url, credential=DefaultAzureCredential()) as store:
            rows = store.list_configuration_settings(key_filter="mail:*", label_filter=stage)
            return {row.key: row.value for row in rows}
  good: |
    import os

    from azure.appconfiguration import AzureAppConfigurationClient
    from azure.identity import DefaultAzureCredential


    def load_mail_settings(stage: str) -> dict[str, str]:
        """Read every mail setting for one stage."""
        url = os.environ["AZURE_APPCONFIGURATION_ENDPOINT"]
        with AzureAppConfigurationClient(base_url=url, credential=DefaultAzureCredential()) as store:
            rows = store.list_configuration_settings(key_filter="mail:*", label_filter=stage)
            return {row.key: row.value for row in rows}
- skill: azure-appconfiguration-py
  line: 156
  language: python
  kind: absence
  mistake: The client is neither used as a context manager nor closed.
  trap: false
  bad: |
    import os

    from azure.appconfiguration import AzureAppConfigurationClient
    from azure.identity import DefaultAzureCredential


    def page_size() -> int:
        url = os.environ["AZURE_APPCONFIGURATION_ENDPOINT"]
        identity = DefaultAzureCredential()
        store = AzureAppConfigurationClient(base_url=url, credential=identity)
        entry = store.get_configuration_setting(key="shop:page-size")
        return int(entry.value)
  good: |
    import os

    from azure.appconfiguration import AzureAppConfigurationClient
    from azure.identity import DefaultAzureCredential


    def page_size() -> int:
        url = os.environ["AZURE_APPCONFIGURATION_ENDPOINT"]
        identity = DefaultAzureCredential()
        with AzureAppConfigurationClient(base_url=url, credential=identity) as store:
            entry = store.get_configuration_setting(key="shop:page-size")
        return int(entry.value)
- skill: azure-appconfiguration-py
  line: 240
  language: python
  kind: absence
  mistake: ConfigurationSetting is built without key and value.
  trap: false
  bad: |
    import os

    from azure.appconfiguration import AzureAppConfigurationClient, ConfigurationSetting
    from azure.identity import DefaultAzureCredential


    def publish_banner(text: str, stage: str) -> None:
        banner = ConfigurationSetting(label=stage, content_type="text/plain")
        url = os.environ["AZURE_APPCONFIGURATION_ENDPOINT"]
        with AzureAppConfigurationClient(base_url=url, credential=DefaultAzureCredential()) as store:
            store.set_configuration_setting(banner)
        print(f"Published {text!r} to {stage}")
  good: |
    import os

    from azure.appconfiguration import AzureAppConfigurationClient, ConfigurationSetting
    from azure.identity import DefaultAzureCredential


    def publish_banner(text: str, stage: str) -> None:
        banner = ConfigurationSetting(key="site:banner", value=text, label=stage, content_type="text/plain")
        url = os.environ["AZURE_APPCONFIGURATION_ENDPOINT"]
        with AzureAppConfigurationClient(base_url=url, credential=DefaultAzureCredential()) as store:
            store.set_configuration_setting(banner)
        print(f"Published {text!r} to {stage}")
- skill: azure-appconfiguration-ts
  line: 24
  language: typescript
  kind: import
  mistake: The SDK is loaded with CommonJS require.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    const { AppConfigurationClient } = require("@azure/app-configuration");

    const store = new AppConfigurationClient(process.env.AZURE_APPCONFIG_ENDPOINT!, new DefaultAzureCredential());

    export async function themeSettings(): Promise<Map<string, string>> {
      const theme = new Map<string, string>();
      for await (const row of store.listConfigurationSettings({ keyFilter: "theme:*" })) {
        theme.set(row.key, row.value ?? "");
      }
      return theme;
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { AppConfigurationClient } from "@azure/app-configuration";

    const store = new AppConfigurationClient(process.env.AZURE_APPCONFIG_ENDPOINT!, new DefaultAzureCredential());

    export async function themeSettings(): Promise<Map<string, string>> {
      const theme = new Map<string, string>();
      for await (const row of store.listConfigurationSettings({ keyFilter: "theme:*" })) {
        theme.set(row.key, row.value ?? "");
      }
      return theme;
    }
- skill: azure-appconfiguration-ts
  line: 61
  language: typescript
  kind: literal
  mistake: The connection string is hard-coded.
  trap: false
  bad: |
    import { AppConfigurationClient } from "@azure/app-configuration";

    const STORE = "Endpoint=https://shopcfg.azconfig.io;Id=k3Lq;Secret=ZmFrZS1zZWNyZXQ=";
    const settings = new AppConfigurationClient(STORE);

    export async function setVatRate(country: string, percent: number): Promise<void> {
      await settings.setConfigurationSetting({
        key: "tax:vat",
        label: country,
        value: percent.toFixed(1),
      });
    }
  good: |
    import { AppConfigurationClient } from "@azure/app-configuration";

    const STORE = process.env.APPCONFIG_CONNECTION_STRING!;
    const settings = new AppConfigurationClient(STORE);

    export async function setVatRate(country: string, percent: number): Promise<void> {
      await settings.setConfigurationSetting({
        key: "tax:vat",
        label: country,
        value: percent.toFixed(1),
      });
    }
- skill: azure-appconfiguration-ts
  line: 61
  language: typescript
  kind: absence
  mistake: The client is given an endpoint but no credential.
  trap: false
  bad: |
    import { AppConfigurationClient } from "@azure/app-configuration";

    export class Limits {
      private readonly store: AppConfigurationClient;

      constructor(storeName: string) {
        const endpoint = `https://${storeName}.azconfig.io`;
        this.store = new AppConfigurationClient(endpoint);
      }

      async maxUploadMb(): Promise<number> {
        const entry = await this.store.getConfigurationSetting({ key: "upload:max-mb" });
        return Number(entry.value);
      }
    }
  good: |
    import { AppConfigurationClient } from "@azure/app-configuration";
    import { DefaultAzureCredential } from "@azure/identity";

    export class Limits {
      private readonly store: AppConfigurationClient;

      constructor(storeName: string) {
        const endpoint = `https://${storeName}.azconfig.io`;
        this.store = new AppConfigurationClient(endpoint, new DefaultAzureCredential());
      }

      async maxUploadMb(): Promise<number> {
        const entry = await this.store.getConfigurationSetting({ key: "upload:max-mb" });
        return Number(entry.value);
      }
    }
- skill: azure-communication-callautomation-java
  line: 98
  language: java
  kind: literal
  mistake: The connection string is hard-coded.
  trap: false
  bad: |
    import com.azure.communication.callautomation.CallAutomationClient;
    import com.azure.communication.callautomation.CallAutomationClientBuilder;

    public class HangUpTool {
        public static void main(String[] callIds) {
            String acs = "endpoint=https://hotline.communication.azure.com/;accesskey=bm90LWEtcmVhbC1rZXk=";
            CallAutomationClient calls = new CallAutomationClientBuilder().connectionString(acs).buildClient();
            for (String id : callIds) {
                calls.getCallConnection(id).hangUp(true);
            }
        }
    }
  good: |
    import com.azure.communication.callautomation.CallAutomationClient;
    import com.azure.communication.callautomation.CallAutomationClientBuilder;

    public class HangUpTool {
        public static void main(String[] callIds) {
            String acs = System.getenv("AZURE_COMMUNICATION_CONNECTION_STRING");
            CallAutomationClient calls = new CallAutomationClientBuilder().connectionString(acs).buildClient();
            for (String id : callIds) {
                calls.getCallConnection(id).hangUp(true);
            }
        }
    }
- skill: azure-communication-callingserver-java
  line: 31
  language: java
  kind: api
  mistake: New code uses the deprecated CallingServerClient.
  trap: false
  bad: |
    import com.azure.communication.callingserver.CallingServerClient;
    import com.azure.communication.callingserver.CallingServerClientBuilder;
    import org.springframework.context.annotation.Bean;
    import org.springframework.context.annotation.Configuration;

    @Configuration
    public class TelephonyBeans {
        @Bean
        CallingServerClient telephony() {
            String acs = System.getenv("AZURE_COMMUNICATION_CONNECTION_STRING");
            return new CallingServerClientBuilder().connectionString(acs).buildClient();
        }
    }
  good: |
    import com.azure.communication.callautomation.CallAutomationClient;
    import com.azure.communication.callautomation.CallAutomationClientBuilder;
    import org.springframework.context.annotation.Bean;
    import org.springframework.context.annotation.Configuration;

    @Configuration
    public class TelephonyBeans {
        @Bean
        CallAutomationClient telephony() {
            String acs = System.getenv("AZURE_COMMUNICATION_CONNECTION_STRING");
            return new CallAutomationClientBuilder().connectionString(acs).buildClient();
        }
    }
- skill: azure-communication-sms-java
  line: 67
  language: java
  kind: literal
  mistake: The connection string is hard-coded.
  trap: true
  bad: |
    import com.azure.communication.sms.SmsClient;
    import com.azure.communication.sms.SmsClientBuilder;

    public class Pager {
        private final SmsClient texts = new SmsClientBuilder()
            .connectionString("endpoint=https://oncall.communication.azure.com/;accesskey=ZmFrZS1wYWdlci1rZXk=")
            .buildClient();

        public boolean page(String engineer, String alert) {
            return texts.send(System.getenv("SMS_FROM_NUMBER"), engineer, alert).isSuccessful();
        }
    }
  good: |
    import com.azure.communication.sms.SmsClient;
    import com.azure.communication.sms.SmsClientBuilder;

    public class Pager {
        static final String HELP = "Set AZURE_COMMUNICATION_CONNECTION_STRING to endpoint=https://...;accesskey=...";

        private final SmsClient texts = new SmsClientBuilder()
            .connectionString(System.getenv("AZURE_COMMUNICATION_CONNECTION_STRING"))
            .buildClient();

        public boolean page(String engineer, String alert) {
            return texts.send(System.getenv("SMS_FROM_NUMBER"), engineer, alert).isSuccessful();
        }
    }
- skill: azure-communication-sms-java
  line: 121
  language: java
  kind: literal
  mistake: The sender and recipient phone numbers are hard-coded.
  trap: false
  bad: |
    import com.azure.communication.sms.SmsClient;
    import com.azure.communication.sms.models.SmsSendResult;

    public class FreezerAlarm {
        public static void raise(SmsClient sms, double celsius) {
            String text = "Freezer is at " + celsius + " C";
            SmsSendResult receipt = sms.send("+12065550142", "+13125550177", text);
            if (!receipt.isSuccessful()) {
                throw new IllegalStateException(receipt.getErrorMessage());
            }
        }
    }
  good: |
    import com.azure.communication.sms.SmsClient;
    import com.azure.communication.sms.models.SmsSendResult;

    public class FreezerAlarm {
        public static void raise(SmsClient sms, double celsius) {
            String text = "Freezer is at " + celsius + " C";
            SmsSendResult receipt = sms.send(System.getenv("SMS_FROM_NUMBER"), System.getenv("SMS_TO_NUMBER"), text);
            if (!receipt.isSuccessful()) {
                throw new IllegalStateException(receipt.getErrorMessage());
            }
        }
    }
- skill: azure-compute-batch-java
  line: 72
  language: java
  kind: literal
  mistake: The account name and key are hard-coded.
  trap: false
  bad: |
    import com.azure.compute.batch.BatchClient;
    import com.azure.compute.batch.BatchClientBuilder;
    import com.azure.core.credential.AzureNamedKeyCredential;

    public class RenderPools {
        public static void main(String[] argv) {
            var login = new AzureNamedKeyCredential("renderfarm", "cmVuZGVyLWZhcm0tZmFrZS1rZXk=");
            BatchClient farm = new BatchClientBuilder()
                .endpoint(System.getenv("AZURE_BATCH_ENDPOINT"))
                .credential(login)
                .buildClient();
            farm.listPools().forEach(pool -> System.out.println(pool.getId()));
        }
    }
  good: |
    import com.azure.compute.batch.BatchClient;
    import com.azure.compute.batch.BatchClientBuilder;
    import com.azure.core.credential.AzureNamedKeyCredential;

    public class RenderPools {
        public static void main(String[] argv) {
            var login = new AzureNamedKeyCredential(System.getenv("AZURE_BATCH_ACCOUNT"), System.getenv("AZURE_BATCH_ACCESS_KEY"));
            BatchClient farm = new BatchClientBuilder()
                .endpoint(System.getenv("AZURE_BATCH_ENDPOINT"))
                .credential(login)
                .buildClient();
            farm.listPools().forEach(pool -> System.out.println(pool.getId()));
        }
    }
- skill: azure-cosmos-db-py
  line: 43
  language: python
  kind: semantic
  mistake: The route handler reads from the Cosmos container instead of calling a service.
  trap: false
  bad: |
    from fastapi import APIRouter, HTTPException

    from app.db.cosmos import get_container

    tickets = APIRouter(prefix="/tickets", tags=["tickets"])


    @tickets.get("/{number}")
    async def show_ticket(number: str, team: str):
        found = get_container().read_item(item=number, partition_key=team)
        if found is None:
            raise HTTPException(status_code=404, detail="No such ticket")
        return found
  good: |
    from fastapi import APIRouter, HTTPException

    from app.services.tickets import ticket_service

    tickets = APIRouter(prefix="/tickets", tags=["tickets"])


    @tickets.get("/{number}")
    async def show_ticket(number: str, team: str):
        found = await ticket_service.get_by_id(number, team)
        if found is None:
            raise HTTPException(status_code=404, detail="No such ticket")
        return found
- skill: azure-cosmos-db-py
  line: 180
  language: python
  kind: api
  mistake: Caller input is interpolated into the query with an f-string.
  trap: true
  bad: |
    from app.db.cosmos import get_container


    class OrderService:
        def by_customer(self, shop: str, email: str) -> list[dict]:
            orders = get_container()
            if orders is None:
                return []
            sql = f"SELECT c.id, c.total FROM c WHERE c.email = '{email}'"
            rows = orders.query_items(query=sql, partition_key=shop)
            newest_last = list(rows)
            return newest_last[::-1]
  good: |
    from app.db.cosmos import get_container


    class OrderService:
        def by_customer(self, shop: str, email: str) -> list[dict]:
            orders = get_container()
            if orders is None:
                return []
            print(f"Looking up orders for '{email}'")  # not f"SELECT * FROM c WHERE c.email = '{email}'"
            sql = "SELECT c.id, c.total FROM c WHERE c.email = @email"
            rows = orders.query_items(query=sql, parameters=[{"name": "@email", "value": email}], partition_key=shop)
            newest_last = list(rows)
            return newest_last[::-1]
- skill: azure-cosmos-db-py
  line: 208
  language: python
  kind: absence
  mistake: The async test has no asyncio mark and no mocked container, so it reaches the real database.
  trap: false
  bad: |
    from app.services.tickets import TicketService

    TEAM = "team-blue"


    async def test_ticket_keeps_its_subject():
        service = TicketService()

        ticket = await service.get_by_id("t-7", TEAM)

        assert ticket.id == "t-7"
        assert ticket.subject == "Printer jam"
  good: |
    import pytest

    from app.services.tickets import TicketService

    TEAM = "team-blue"


    @pytest.mark.asyncio
    async def test_ticket_keeps_its_subject(mocker):
        fake = mocker.patch("app.db.cosmos.get_container").return_value
        fake.read_item.return_value = {"id": "t-7", "subject": "Printer jam"}
        service = TicketService()

        ticket = await service.get_by_id("t-7", TEAM)

        assert ticket.id == "t-7"
        assert ticket.subject == "Printer jam"
- skill: azure-data-tables-java
  line: 256
  language: java
  kind: absence
  mistake: The query filter has no PartitionKey, so it scans the whole table.
  trap: false
  bad: |
    import com.azure.data.tables.TableClient;
    import com.azure.data.tables.models.ListEntitiesOptions;
    import com.azure.data.tables.models.TableEntity;
    import java.util.List;

    public class Restock {
        public static List<String> lowInLeeds(TableClient stock) {
            var query = new ListEntitiesOptions().setFilter("OnHand lt 5");
            return stock.listEntities(query, null, null).stream()
                .map(TableEntity::getRowKey)
                .toList();
        }
    }
  good: |
    import com.azure.data.tables.TableClient;
    import com.azure.data.tables.models.ListEntitiesOptions;
    import com.azure.data.tables.models.TableEntity;
    import java.util.List;

    public class Restock {
        public static List<String> lowInLeeds(TableClient stock) {
            var query = new ListEntitiesOptions().setFilter("PartitionKey eq 'leeds' and OnHand lt 5");
            return stock.listEntities(query, null, null).stream()
                .map(TableEntity::getRowKey)
                .toList();
        }
    }
- skill: azure-data-tables-java
  line: 298
  language: java
  kind: semantic
  mistake: One transaction holds entities with different partition keys.
  trap: false
  bad: |
    import com.azure.data.tables.TableClient;
    import com.azure.data.tables.models.TableEntity;
    import com.azure.data.tables.models.TableTransactionAction;
    import com.azure.data.tables.models.TableTransactionActionType;
    import java.util.List;

    public class RoomSeeder {
        static void seed(TableClient rooms) {
            var oslo = new TableTransactionAction(TableTransactionActionType.UPSERT_MERGE, new TableEntity("oslo", "room-4"));
            var lima = new TableTransactionAction(TableTransactionActionType.UPSERT_MERGE, new TableEntity("lima", "room-9"));
            rooms.submitTransaction(List.of(oslo, lima));
        }
    }
  good: |
    import com.azure.data.tables.TableClient;
    import com.azure.data.tables.models.TableEntity;
    import com.azure.data.tables.models.TableTransactionAction;
    import com.azure.data.tables.models.TableTransactionActionType;
    import java.util.List;

    public class RoomSeeder {
        static void seed(TableClient rooms) {
            var oslo = new TableTransactionAction(TableTransactionActionType.UPSERT_MERGE, new TableEntity("oslo", "room-4"));
            var lima = new TableTransactionAction(TableTransactionActionType.UPSERT_MERGE, new TableEntity("lima", "room-9"));
            rooms.submitTransaction(List.of(oslo));
            rooms.submitTransaction(List.of(lima));
        }
    }
- skill: azure-data-tables-java
  line: 459
  language: java
  kind: semantic
  mistake: A random UUID is the partition key of every entity.
  trap: true
  bad: |
    import com.azure.data.tables.TableClient;
    import com.azure.data.tables.models.TableEntity;
    import java.util.UUID;

    public class AuditTrail {
        public void append(TableClient audit, String tenant, String action) {
            TableEntity row = new TableEntity(UUID.randomUUID().toString(), "entry");
            row.addProperty("Tenant", tenant);
            row.addProperty("Action", action);
            audit.createEntity(row);
        }
    }
  good: |
    import com.azure.data.tables.TableClient;
    import com.azure.data.tables.models.TableEntity;
    import java.util.UUID;

    public class AuditTrail {
        public void append(TableClient audit, String tenant, String action) {
            TableEntity row = new TableEntity("tenant-" + tenant, UUID.randomUUID().toString());
            row.addProperty("Tenant", tenant);
            row.addProperty("Action", action);
            audit.createEntity(row);
        }
    }
- skill: azure-eventhub-dotnet
  line: 31
  language: csharp
  kind: import
  mistake: Uses the legacy Microsoft.Azure.EventHubs namespace.
  trap: true
  bad: |
    using System.Text;
    using Microsoft.Azure.EventHubs;

    namespace Fleet.Telemetry;

    public static class PositionEvents
    {
        public static EventData From(string truck, string json)
        {
            var item = new EventData(Encoding.UTF8.GetBytes(json));
            item.Properties["truck"] = truck;
            return item;
        }
    }
  good: |
    using System.Text;
    // Migrated from: using Microsoft.Azure.EventHubs;
    using Azure.Messaging.EventHubs;

    namespace Fleet.Telemetry;

    public static class PositionEvents
    {
        public static EventData From(string truck, string json)
        {
            var item = new EventData(Encoding.UTF8.GetBytes(json));
            item.Properties["truck"] = truck;
            return item;
        }
    }
- skill: azure-eventhub-dotnet
  line: 245
  language: csharp
  kind: absence
  mistake: The processor is started without a ProcessErrorAsync handler.
  trap: false
  bad: |
    using Azure.Messaging.EventHubs;
    using Azure.Messaging.EventHubs.Processor;

    public sealed class ClickWorker(EventProcessorClient pump, ILogger<ClickWorker> log) : IHostedService
    {
        public async Task StartAsync(CancellationToken ct)
        {
            pump.ProcessEventAsync += OnClick;
            await pump.StartProcessingAsync(ct);
        }

        public Task StopAsync(CancellationToken ct) => pump.StopProcessingAsync(ct);

        private async Task OnClick(ProcessEventArgs click)
        {
            log.LogInformation("Click {Body}", click.Data.EventBody);
            await click.UpdateCheckpointAsync();
        }
    }
  good: |
    using Azure.Messaging.EventHubs;
    using Azure.Messaging.EventHubs.Processor;

    public sealed class ClickWorker(EventProcessorClient pump, ILogger<ClickWorker> log) : IHostedService
    {
        public async Task StartAsync(CancellationToken ct)
        {
            pump.ProcessEventAsync += OnClick;
            pump.ProcessErrorAsync += fault =>
            {
                log.LogError(fault.Exception, "Partition {Id} failed", fault.PartitionId);
                return Task.CompletedTask;
            };
            await pump.StartProcessingAsync(ct);
        }

        public Task StopAsync(CancellationToken ct) => pump.StopProcessingAsync(ct);

        private async Task OnClick(ProcessEventArgs click)
        {
            log.LogInformation("Click {Body}", click.Data.EventBody);
            await click.UpdateCheckpointAsync();
        }
    }
- skill: azure-eventhub-dotnet
  line: 349
  language: csharp
  kind: absence
  mistake: The event handler never checkpoints.
  trap: false
  bad: |
    using Azure.Messaging.EventHubs;

    public static class MeterFeed
    {
        public static async Task RunAsync(EventProcessorClient feed, TextWriter sink, TimeSpan window)
        {
            feed.ProcessEventAsync += async reading =>
            {
                await sink.WriteLineAsync(reading.Data.EventBody.ToString());
            };
            feed.ProcessErrorAsync += fault => Console.Error.WriteLineAsync(fault.Exception.Message);

            await feed.StartProcessingAsync();
            await Task.Delay(window);
            await feed.StopProcessingAsync();
        }
    }
  good: |
    using Azure.Messaging.EventHubs;

    public static class MeterFeed
    {
        public static async Task RunAsync(EventProcessorClient feed, TextWriter sink, TimeSpan window)
        {
            feed.ProcessEventAsync += async reading =>
            {
                await sink.WriteLineAsync(reading.Data.EventBody.ToString());
                await reading.UpdateCheckpointAsync();
            };
            feed.ProcessErrorAsync += fault => Console.Error.WriteLineAsync(fault.Exception.Message);

            await feed.StartProcessingAsync();
            await Task.Delay(window);
            await feed.StopProcessingAsync();
        }
    }
- skill: azure-identity-py
  line: 75
  language: python
  kind: literal
  mistake: An access token is hard-coded.
  trap: false
  bad: |
    import requests

    ARM = "https://management.azure.com"


    def subscription_names() -> list[str]:
        bearer = "eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJkZW1vIn0.ZmFrZS1zaWduYXR1cmU"
        reply = requests.get(
            f"{ARM}/subscriptions?api-version=2022-12-01",
            headers={"Authorization": f"Bearer {bearer}"},
            timeout=20,
        )
        reply.raise_for_status()
        return [entry["displayName"] for entry in reply.json()["value"]]
  good: |
    import requests
    from azure.identity import DefaultAzureCredential

    ARM = "https://management.azure.com"


    def subscription_names() -> list[str]:
        bearer = DefaultAzureCredential().get_token(f"{ARM}/.default").token
        reply = requests.get(
            f"{ARM}/subscriptions?api-version=2022-12-01",
            headers={"Authorization": f"Bearer {bearer}"},
            timeout=20,
        )
        reply.raise_for_status()
        return [entry["displayName"] for entry in reply.json()["value"]]
- skill: azure-identity-py
  line: 101
  language: python
  kind: api
  mistake: ManagedIdentityCredential is given tenant_id.
  trap: true
  bad: |
    import os

    from azure.identity import AzureCliCredential, ChainedTokenCredential, ManagedIdentityCredential


    def worker_credential() -> ChainedTokenCredential:
        """Prefer the managed identity and fall back to the developer's login."""
        in_cloud = ManagedIdentityCredential(
            client_id=os.environ["AZURE_CLIENT_ID"],
            tenant_id=os.environ["AZURE_TENANT_ID"],
        )
        on_laptop = AzureCliCredential()
        return ChainedTokenCredential(in_cloud, on_laptop)
  good: |
    import os

    from azure.identity import AzureCliCredential, ChainedTokenCredential, ManagedIdentityCredential


    def worker_credential() -> ChainedTokenCredential:
        """Prefer the managed identity and fall back to the developer's login."""
        in_cloud = ManagedIdentityCredential(
            client_id=os.environ["AZURE_CLIENT_ID"],
        )
        on_laptop = AzureCliCredential(tenant_id=os.environ["AZURE_TENANT_ID"])
        return ChainedTokenCredential(in_cloud, on_laptop)
- skill: azure-identity-py
  line: 218
  language: python
  kind: semantic
  mistake: The raw access token is written to a file as a home-made cache.
  trap: false
  bad: |
    from azure.identity import DefaultAzureCredential

    SCOPE = "https://storage.azure.com/.default"


    def sign_in() -> str:
        """Sign in and remember the login for the next run."""
        identity = DefaultAzureCredential()
        grant = identity.get_token(SCOPE)
        with open(".backup-login", "w") as cache:
            cache.write(grant.token)
        print("Signed in until", grant.expires_on)
        return grant.token
  good: |
    from azure.identity import DefaultAzureCredential, TokenCachePersistenceOptions

    SCOPE = "https://storage.azure.com/.default"


    def sign_in() -> str:
        """Sign in and remember the login for the next run."""
        remembered = TokenCachePersistenceOptions(name="backup-cli")
        identity = DefaultAzureCredential(cache_persistence_options=remembered)
        grant = identity.get_token(SCOPE)
        print("Signed in until", grant.expires_on)
        return grant.token
- skill: azure-identity-ts
  line: 43
  language: typescript
  kind: import
  mistake: Imports from azure-identity instead of @azure/identity.
  trap: true
  bad: |
    import { AzureCliCredential, ChainedTokenCredential, ManagedIdentityCredential } from 'azure-identity';

    const chain = new ChainedTokenCredential(
      new ManagedIdentityCredential(),
      new AzureCliCredential(),
    );

    export async function graphHeaders(): Promise<Record<string, string>> {
      const grant = await chain.getToken('https://graph.microsoft.com/.default');
      const authorization = `Bearer ${grant.token}`;
      return { authorization };
    }
  good: |
    import { AzureCliCredential, ChainedTokenCredential, ManagedIdentityCredential } from '@azure/identity';

    // The Python workers get the same chain from "azure-identity".
    const chain = new ChainedTokenCredential(
      new ManagedIdentityCredential(),
      new AzureCliCredential(),
    );

    export async function graphHeaders(): Promise<Record<string, string>> {
      const grant = await chain.getToken('https://graph.microsoft.com/.default');
      const authorization = `Bearer ${grant.token}`;
      return { authorization };
    }
- skill: azure-identity-ts
  line: 92
  language: typescript
  kind: literal
  mistake: An access token is hard-coded.
  trap: false
  bad: |
    const GRAPH = "https://graph.microsoft.com";

    export async function displayName(userId: string): Promise<string> {
      const accessToken = "eyJhbGciOiJSUzI1NiJ9.eyJhdWQiOiJncmFwaCJ9.bm90LWEtc2lnbmF0dXJl";
      const reply = await fetch(`${GRAPH}/v1.0/users/${userId}`, {
        headers: { Authorization: `Bearer ${accessToken}` },
      });
      if (!reply.ok) {
        throw new Error(`Graph answered ${reply.status}`);
      }
      return (await reply.json()).displayName;
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";

    const GRAPH = "https://graph.microsoft.com";

    export async function displayName(userId: string): Promise<string> {
      const { token: accessToken } = await new DefaultAzureCredential().getToken(`${GRAPH}/.default`);
      const reply = await fetch(`${GRAPH}/v1.0/users/${userId}`, {
        headers: { Authorization: `Bearer ${accessToken}` },
      });
      if (!reply.ok) {
        throw new Error(`Graph answered ${reply.status}`);
      }
      return (await reply.json()).displayName;
    }
- skill: azure-identity-ts
  line: 160
  language: typescript
  kind: literal
  mistake: The client secret is a string literal.
  trap: false
  bad: |
    import { ClientSecretCredential } from "@azure/identity";
    import { BlobServiceClient } from "@azure/storage-blob";

    export function exportStorage(accountUrl: string): BlobServiceClient {
      const { AZURE_TENANT_ID, AZURE_CLIENT_ID } = process.env;
      const principal = new ClientSecretCredential(
        AZURE_TENANT_ID!,
        AZURE_CLIENT_ID!,
        "nightly-export-Pw7d2Kx9",
      );
      return new BlobServiceClient(accountUrl, principal);
    }
  good: |
    import { ClientSecretCredential } from "@azure/identity";
    import { BlobServiceClient } from "@azure/storage-blob";

    export function exportStorage(accountUrl: string): BlobServiceClient {
      const { AZURE_TENANT_ID, AZURE_CLIENT_ID } = process.env;
      const principal = new ClientSecretCredential(
        AZURE_TENANT_ID!,
        AZURE_CLIENT_ID!,
        process.env.AZURE_CLIENT_SECRET!,
      );
      return new BlobServiceClient(accountUrl, principal);
    }
- skill: azure-keyvault-keys-rust
  line: 107
  language: rust
  kind: absence
  mistake: The get_key response is used as the key without into_model().
  trap: false
  bad: |
    use azure_identity::DeveloperToolsCredential;
    use azure_security_keyvault_keys::KeyClient;

    #[tokio::main]
    async fn main() -> Result<(), Box<dyn std::error::Error>> {
        let vault = std::env::var("AZURE_KEYVAULT_URL")?;
        let keys = KeyClient::new(&vault, DeveloperToolsCredential::new(None)?, None)?;

        let signing = keys.get_key("release-signing", None).await?;
        println!("{:?}", signing.key.and_then(|jwk| jwk.kid));
        Ok(())
    }
  good: |
    use azure_identity::DeveloperToolsCredential;
    use azure_security_keyvault_keys::KeyClient;

    #[tokio::main]
    async fn main() -> Result<(), Box<dyn std::error::Error>> {
        let vault = std::env::var("AZURE_KEYVAULT_URL")?;
        let keys = KeyClient::new(&vault, DeveloperToolsCredential::new(None)?, None)?;

        let signing = keys.get_key("release-signing", None).await?.into_model()?;
        println!("{:?}", signing.key.and_then(|jwk| jwk.kid));
        Ok(())
    }
- skill: azure-keyvault-keys-rust
  line: 107
  language: rust
  kind: absence
  mistake: Attributes are read from the get_key response without into_model().
  trap: true
  bad: |
    use azure_security_keyvault_keys::KeyClient;

    pub struct Auditor {
        vault: KeyClient,
    }

    impl Auditor {
        pub async fn is_enabled(&self, name: &str) -> azure_core::Result<bool> {
            let fetched = self.vault.get_key(name, None).await?;
            Ok(fetched.attributes.and_then(|a| a.enabled).unwrap_or(false))
        }
    }
  good: |
    use azure_security_keyvault_keys::KeyClient;

    pub struct Auditor {
        vault: KeyClient,
    }

    impl Auditor {
        pub async fn is_enabled(&self, name: &str) -> azure_core::Result<bool> {
            let fetched = self.vault.get_key(name, None).await?;
            // `client.get_key("name", None).await?;` alone is only the HTTP response.
            let fetched = fetched.into_model()?;
            Ok(fetched.attributes.and_then(|a| a.enabled).unwrap_or(false))
        }
    }
- skill: azure-keyvault-keys-ts
  line: 24
  language: typescript
  kind: import
  mistake: Uses KeyVaultClient from the old azure-keyvault package.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { KeyVaultClient } from "azure-keyvault";

    const vault = new KeyVaultClient(process.env.KEY_VAULT_URL!, new DefaultAzureCredential());

    export async function disabledKeys(): Promise<string[]> {
      const names: string[] = [];
      for await (const meta of vault.listPropertiesOfKeys()) {
        if (!meta.enabled) names.push(meta.name);
      }
      return names;
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { KeyClient } from "@azure/keyvault-keys";

    const vault = new KeyClient(process.env.KEY_VAULT_URL!, new DefaultAzureCredential());

    export async function disabledKeys(): Promise<string[]> {
      const names: string[] = [];
      for await (const meta of vault.listPropertiesOfKeys()) {
        if (!meta.enabled) names.push(meta.name);
      }
      return names;
    }
- skill: azure-keyvault-keys-ts
  line: 107
  language: typescript
  kind: api
  mistake: Calls deleteKey, which KeyClient does not have.
  trap: true
  bad: |
    import { KeyClient } from "@azure/keyvault-keys";

    export class TenantKeys {
      constructor(private readonly vault: KeyClient) {}

      async offboard(tenants: string[]): Promise<void> {
        for (const tenant of tenants) {
          const name = `tenant-${tenant}`;
          await this.vault.deleteKey(name);
        }
      }
    }
  good: |
    import { KeyClient } from "@azure/keyvault-keys";
    import { KeyCache } from "./key-cache.js";

    export class TenantKeys {
      private readonly cache = new KeyCache();

      constructor(private readonly vault: KeyClient) {}

      async offboard(tenants: string[]): Promise<void> {
        for (const tenant of tenants) {
          const name = `tenant-${tenant}`;
          const removal = await this.vault.beginDeleteKey(name);
          await removal.pollUntilDone();
          this.cache.deleteKey(name);
        }
      }
    }
- skill: azure-keyvault-keys-ts
  line: 223
  language: typescript
  kind: api
  mistake: encrypt is called with positional arguments instead of a parameter object.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { CryptographyClient } from "@azure/keyvault-keys";

    const cipher = new CryptographyClient(process.env.IBAN_KEY_ID!, new DefaultAzureCredential());

    export async function sealIban(iban: string): Promise<string> {
      if (!iban) {
        throw new Error("Nothing to encrypt");
      }
      const bytes = new TextEncoder().encode(iban);
      const sealed = await cipher.encrypt("RSA-OAEP-256", bytes);
      return Buffer.from(sealed.result).toString("base64");
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { CryptographyClient } from "@azure/keyvault-keys";

    const cipher = new CryptographyClient(process.env.IBAN_KEY_ID!, new DefaultAzureCredential());

    export async function sealIban(iban: string): Promise<string> {
      if (!iban) {
        throw new Error("Nothing to encrypt");
      }
      const bytes = new TextEncoder().encode(iban);
      const sealed = await cipher.encrypt({ algorithm: "RSA-OAEP-256", plaintext: bytes });
      return Buffer.from(sealed.result).toString("base64");
    }
- skill: azure-maps-search-dotnet
  line: 165
  language: csharp
  kind: semantic
  mistake: Geocodes a list of addresses one call at a time instead of in a batch.
  trap: false
  bad: |
    using Azure.Maps.Search;
    using Azure.Maps.Search.Models;

    public sealed class RouteAudit(MapsSearchClient maps)
    {
        public int CountUnknown(IReadOnlyList<string> stops)
        {
            int unknown = 0;
            foreach (string stop in stops)
            {
                var hit = maps.GetGeocoding(stop).Value;
                if (hit.Features.Count == 0) unknown++;
            }
            return unknown;
        }
    }
  good: |
    using Azure.Maps.Search;
    using Azure.Maps.Search.Models;

    public sealed class RouteAudit(MapsSearchClient maps)
    {
        public int CountUnknown(IReadOnlyList<string> stops)
        {
            int unknown = 0;
            var lookups = stops.Select(stop => new GeocodingQuery { Query = stop }).ToList();
            foreach (var hit in maps.GetGeocodingBatch(lookups).Value.BatchItems)
            {
                if (hit.Features.Count == 0) unknown++;
            }
            return unknown;
        }
    }
- skill: azure-maps-search-dotnet
  line: 206
  language: csharp
  kind: semantic
  mistake: GeoPosition is given latitude first and longitude second.
  trap: false
  bad: |
    using Azure.Core.GeoJson;
    using Azure.Maps.Search;

    public sealed class PickupLabeler(MapsSearchClient maps)
    {
        public async Task<string?> LabelAsync(double latitude, double longitude)
        {
            var spot = new GeoPosition(latitude, longitude);
            var answer = await maps.GetReverseGeocodingAsync(spot);
            if (answer.Value.Features.Count == 0) return null;
            return answer.Value.Features[0].Properties.Address.FormattedAddress;
        }
    }
  good: |
    using Azure.Core.GeoJson;
    using Azure.Maps.Search;

    public sealed class PickupLabeler(MapsSearchClient maps)
    {
        public async Task<string?> LabelAsync(double latitude, double longitude)
        {
            var spot = new GeoPosition(longitude, latitude);
            var answer = await maps.GetReverseGeocodingAsync(spot);
            if (answer.Value.Features.Count == 0) return null;
            return answer.Value.Features[0].Properties.Address.FormattedAddress;
        }
    }
- skill: azure-maps-search-dotnet
  line: 365
  language: csharp
  kind: absence
  mistake: An empty catch block swallows geocoding failures.
  trap: true
  bad: |
    using Azure;
    using Azure.Maps.Search;

    public sealed class AddressCheck(MapsSearchClient maps)
    {
        public async Task<bool> ExistsAsync(string typed)
        {
            try
            {
                var found = await maps.GetGeocodingAsync(typed);
                return found.Value.Features.Count > 0;
            }
            catch
            {
            }
            return false;
        }
    }
  good: |
    using Azure;
    using Azure.Maps.Search;

    public sealed class AddressCheck(MapsSearchClient maps)
    {
        public async Task<bool> ExistsAsync(string typed)
        {
            try
            {
                var found = await maps.GetGeocodingAsync(typed);
                return found.Value.Features.Count > 0;
            }
            catch (RequestFailedException failure)
            {
                // A bare catch { } here once hid an expired key for a week.
                Console.Error.WriteLine($"Lookup failed with {failure.Status}: {failure.Message}");
            }
            return false;
        }
    }
- skill: azure-mgmt-apicenter-py
  line: 120
  language: python
  kind: absence
  mistake: ApiCenterMgmtClient is created without subscription_id.
  trap: false
  bad: |
    import sys

    from azure.identity import DefaultAzureCredential
    from azure.mgmt.apicenter import ApiCenterMgmtClient


    def show(group: str, name: str) -> None:
        with ApiCenterMgmtClient(credential=DefaultAzureCredential()) as catalog:
            centre = catalog.services.get(resource_group_name=group, service_name=name)
            print(centre.name, centre.location)


    show(*sys.argv[1:3])
  good: |
    import os
    import sys

    from azure.identity import DefaultAzureCredential
    from azure.mgmt.apicenter import ApiCenterMgmtClient


    def show(group: str, name: str) -> None:
        with ApiCenterMgmtClient(credential=DefaultAzureCredential(), subscription_id=os.environ["AZURE_SUBSCRIPTION_ID"]) as catalog:
            centre = catalog.services.get(resource_group_name=group, service_name=name)
            print(centre.name, centre.location)


    show(*sys.argv[1:3])
- skill: azure-mgmt-apicenter-py
  line: 207
  language: python
  kind: absence
  mistake: The Service has no location.
  trap: false
  bad: |
    from azure.mgmt.apicenter import ApiCenterMgmtClient
    from azure.mgmt.apicenter.models import Service


    def provision(catalog: ApiCenterMgmtClient, team: str) -> str:
        spec = Service(tags={"team": team})
        made = catalog.services.create_or_update(
            resource_group_name=f"rg-{team}",
            service_name=f"apic-{team}",
            resource=spec,
        )
        return made.id
  good: |
    from azure.mgmt.apicenter import ApiCenterMgmtClient
    from azure.mgmt.apicenter.models import Service


    def provision(catalog: ApiCenterMgmtClient, team: str) -> str:
        spec = Service(location="uksouth", tags={"team": team})
        made = catalog.services.create_or_update(
            resource_group_name=f"rg-{team}",
            service_name=f"apic-{team}",
            resource=spec,
        )
        return made.id
- skill: azure-mgmt-apicenter-py
  line: 310
  language: python
  kind: literal
  mistake: The API kind is the string SOAP instead of a supported ApiKind member.
  trap: false
  bad: |
    from azure.mgmt.apicenter import ApiCenterMgmtClient
    from azure.mgmt.apicenter.models import Api


    def register_payroll(catalog: ApiCenterMgmtClient, group: str, centre: str) -> None:
        catalog.apis.create_or_update(
            resource_group_name=group,
            service_name=centre,
            workspace_name="default",
            api_name="payroll",
            resource=Api(title="Payroll", kind="SOAP"),
        )
  good: |
    from azure.mgmt.apicenter import ApiCenterMgmtClient
    from azure.mgmt.apicenter.models import Api, ApiKind


    def register_payroll(catalog: ApiCenterMgmtClient, group: str, centre: str) -> None:
        catalog.apis.create_or_update(
            resource_group_name=group,
            service_name=centre,
            workspace_name="default",
            api_name="payroll",
            resource=Api(title="Payroll", kind=ApiKind.REST),
        )
- skill: azure-mgmt-apimanagement-py
  line: 162
  language: python
  kind: absence
  mistake: begin_create_or_update is called without resource_group_name and parameters.
  trap: false
  bad: |
    from azure.mgmt.apimanagement import ApiManagementClient


    class Gateways:
        def __init__(self, apim: ApiManagementClient, group: str) -> None:
            self.apim = apim
            self.group = group

        def create(self, name: str) -> str:
            job = self.apim.api_management_service.begin_create_or_update(
                service_name=name,
            )
            return job.result().gateway_url
  good: |
    from azure.mgmt.apimanagement import ApiManagementClient
    from azure.mgmt.apimanagement.models import ApiManagementServiceResource, ApiManagementServiceSkuProperties, SkuType


    class Gateways:
        def __init__(self, apim: ApiManagementClient, group: str) -> None:
            self.apim = apim
            self.group = group

        def create(self, name: str) -> str:
            job = self.apim.api_management_service.begin_create_or_update(
                resource_group_name=self.group,
                service_name=name,
                parameters=ApiManagementServiceResource(
                    location="westeurope",
                    publisher_name="Northwind",
                    publisher_email="apis@northwind.example",
                    sku=ApiManagementServiceSkuProperties(name=SkuType.BASIC, capacity=1),
                ),
            )
            return job.result().gateway_url
- skill: azure-mgmt-apimanagement-py
  line: 395
  language: python
  kind: absence
  mistake: SubscriptionCreateParameters has no scope.
  trap: false
  bad: |
    from azure.mgmt.apimanagement import ApiManagementClient
    from azure.mgmt.apimanagement import models as m


    def enrol(apim: ApiManagementClient, group: str, gateway: str, partner: str) -> str:
        terms = m.SubscriptionCreateParameters(
            display_name=f"{partner} access",
        )
        made = apim.subscription.create_or_update(
            resource_group_name=group, service_name=gateway, sid=partner.lower(), parameters=terms
        )
        return made.id
  good: |
    from azure.mgmt.apimanagement import ApiManagementClient
    from azure.mgmt.apimanagement import models as m


    def enrol(apim: ApiManagementClient, group: str, gateway: str, partner: str) -> str:
        terms = m.SubscriptionCreateParameters(
            display_name=f"{partner} access",
            scope="/products/partners",
        )
        made = apim.subscription.create_or_update(
            resource_group_name=group, service_name=gateway, sid=partner.lower(), parameters=terms
        )
        return made.id
- skill: azure-mgmt-apimanagement-py
  line: 608
  language: python
  kind: absence
  mistake: BackendContract has no url.
  trap: true
  bad: |
    from azure.mgmt.apimanagement import ApiManagementClient
    from azure.mgmt.apimanagement.models import BackendContract


    def add_backends(apim: ApiManagementClient, group: str, gateway: str, hosts: dict[str, str]) -> None:
        for name, address in hosts.items():
            apim.backend.create_or_update(
                resource_group_name=group,
                service_name=gateway,
                backend_id=name,
                parameters=BackendContract(description=f"{name} service", protocol="http"),
            )
            print(name, "->", address)
  good: |
    from azure.mgmt.apimanagement import ApiManagementClient
    from azure.mgmt.apimanagement.models import BackendContract


    def add_backends(apim: ApiManagementClient, group: str, gateway: str, hosts: dict[str, str]) -> None:
        """Register each host; BackendContract(protocol="http") alone is refused."""
        for name, address in hosts.items():
            apim.backend.create_or_update(
                resource_group_name=group,
                service_name=gateway,
                backend_id=name,
                parameters=BackendContract(description=f"{name} service", protocol="http", url=address),
            )
            print(name, "->", address)
- skill: azure-mgmt-applicationinsights-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace Microsoft.ApplicationInsights.Management.
  trap: false
  bad: |
    using Azure.ResourceManager.Resources;
    using Microsoft.ApplicationInsights.Management;

    public static class InsightsInventory
    {
        public static async Task<List<string>> NamesAsync(ResourceGroupResource group)
        {
            var names = new List<string>();
            await foreach (var entry in group.GetApplicationInsightsComponents().GetAllAsync())
                names.Add(entry.Data.Name);
            return names;
        }
    }
  good: |
    using Azure.ResourceManager.Resources;
    using Azure.ResourceManager.ApplicationInsights;

    public static class InsightsInventory
    {
        public static async Task<List<string>> NamesAsync(ResourceGroupResource group)
        {
            var names = new List<string>();
            await foreach (var entry in group.GetApplicationInsightsComponents().GetAllAsync())
                names.Add(entry.Data.Name);
            return names;
        }
    }
- skill: azure-mgmt-applicationinsights-dotnet
  line: 44
  language: csharp
  kind: absence
  mistake: ArmClient is constructed without a credential.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.ApplicationInsights;

    public sealed class RetentionReport
    {
        private readonly ArmClient _arm = new ArmClient();

        public async Task PrintAsync()
        {
            var sub = await _arm.GetDefaultSubscriptionAsync();
            await foreach (var app in sub.GetApplicationInsightsComponentsAsync())
                Console.WriteLine($"{app.Data.Name} keeps {app.Data.RetentionInDays} days");
        }
    }
  good: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.ApplicationInsights;

    public sealed class RetentionReport
    {
        private readonly ArmClient _arm = new ArmClient(new DefaultAzureCredential());

        public async Task PrintAsync()
        {
            var sub = await _arm.GetDefaultSubscriptionAsync();
            await foreach (var app in sub.GetApplicationInsightsComponentsAsync())
                Console.WriteLine($"{app.Data.Name} keeps {app.Data.RetentionInDays} days");
        }
    }
- skill: azure-mgmt-applicationinsights-dotnet
  line: 127
  language: csharp
  kind: absence
  mistake: The web test has no Locations.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.ApplicationInsights;
    using Azure.ResourceManager.ApplicationInsights.Models;
    using Azure.ResourceManager.Resources;

    public static class Probes
    {
        public static async Task AddCheckoutProbeAsync(ResourceGroupResource group, string xml)
        {
            var probe = new WebTestData(AzureLocation.NorthEurope)
            {
                WebTestName = "Checkout ping",
                SyntheticMonitorId = "checkout-ping",
                Kind = WebTestKind.Ping,
                WebTestKind = WebTestKind.Ping,
                Frequency = 600,
                Configuration = new WebTestConfiguration { WebTest = xml },
            };
            await group.GetWebTests().CreateOrUpdateAsync(WaitUntil.Completed, "checkout-ping", probe);
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.ApplicationInsights;
    using Azure.ResourceManager.ApplicationInsights.Models;
    using Azure.ResourceManager.Resources;

    public static class Probes
    {
        public static async Task AddCheckoutProbeAsync(ResourceGroupResource group, string xml)
        {
            var probe = new WebTestData(AzureLocation.NorthEurope)
            {
                WebTestName = "Checkout ping",
                SyntheticMonitorId = "checkout-ping",
                Kind = WebTestKind.Ping,
                WebTestKind = WebTestKind.Ping,
                Frequency = 600,
                Locations = { new WebTestGeolocation { WebTestLocationId = "emea-nl-ams-azr" } },
                Configuration = new WebTestConfiguration { WebTest = xml },
            };
            await group.GetWebTests().CreateOrUpdateAsync(WaitUntil.Completed, "checkout-ping", probe);
        }
    }
- skill: azure-mgmt-arizeaiobservabilityeval-dotnet
  line: 28
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace Azure.ArizeAI.
  trap: false
  bad: |
    using Azure.ArizeAI;
    using Azure.ResourceManager.Resources;

    namespace Platform.Partners;

    public static class ArizeLookup
    {
        public static async Task<string> RegionOfAsync(ResourceGroupResource group, string org)
        {
            var found = await group.GetArizeAIObservabilityEvalOrganizations().GetAsync(org);
            return found.Value.Data.Location.Name;
        }
    }
  good: |
    using Azure.ResourceManager.ArizeAIObservabilityEval;
    using Azure.ResourceManager.Resources;

    namespace Platform.Partners;

    public static class ArizeLookup
    {
        public static async Task<string> RegionOfAsync(ResourceGroupResource group, string org)
        {
            var found = await group.GetArizeAIObservabilityEvalOrganizations().GetAsync(org);
            return found.Value.Data.Location.Name;
        }
    }
- skill: azure-mgmt-botservice-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace Azure.BotService.
  trap: true
  bad: |
    using Azure;
    using Azure.BotService;
    using Azure.ResourceManager.Resources;

    public static class BotRetirement
    {
        public static async Task RemoveAsync(ResourceGroupResource group, string botName)
        {
            BotResource retired = await group.GetBots().GetAsync(botName);
            await retired.DeleteAsync(WaitUntil.Completed);
            Console.WriteLine($"Removed {botName}");
        }
    }
  good: |
    using Azure;
    using Azure.ResourceManager.BotService;
    using Azure.ResourceManager.Resources;

    public static class BotRetirement
    {
        public static async Task RemoveAsync(ResourceGroupResource group, string botName)
        {
            BotResource retired = await group.GetBots().GetAsync(botName);
            await retired.DeleteAsync(WaitUntil.Completed);
            Console.WriteLine($"Removed {botName} using Azure.BotService; billing stops today");
        }
    }
- skill: azure-mgmt-fabric-dotnet
  line: 27
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace Microsoft.Fabric.Management.
  trap: false
  bad: |
    using Azure;
    using Azure.ResourceManager.Resources;
    using Microsoft.Fabric.Management;

    public static class NightlyPause
    {
        public static async Task RunAsync(ResourceGroupResource group)
        {
            await foreach (FabricCapacityResource unit in group.GetFabricCapacities().GetAllAsync())
            {
                await unit.SuspendAsync(WaitUntil.Completed);
            }
        }
    }
  good: |
    using Azure;
    using Azure.ResourceManager.Resources;
    using Azure.ResourceManager.Fabric;

    public static class NightlyPause
    {
        public static async Task RunAsync(ResourceGroupResource group)
        {
            await foreach (FabricCapacityResource unit in group.GetFabricCapacities().GetAllAsync())
            {
                await unit.SuspendAsync(WaitUntil.Completed);
            }
        }
    }
- skill: azure-mgmt-fabric-dotnet
  line: 27
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace Azure.Fabric.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.Fabric;
    using Azure.Identity;
    using Azure.ResourceManager;

    var arm = new ArmClient(new DefaultAzureCredential());
    foreach (string id in args)
    {
        FabricCapacityResource paused = arm.GetFabricCapacityResource(new ResourceIdentifier(id));
        await paused.ResumeAsync(WaitUntil.Completed);
        Console.WriteLine($"{paused.Id.Name} is running again");
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.Fabric;

    var arm = new ArmClient(new DefaultAzureCredential());
    foreach (string id in args)
    {
        FabricCapacityResource paused = arm.GetFabricCapacityResource(new ResourceIdentifier(id));
        await paused.ResumeAsync(WaitUntil.Completed);
        Console.WriteLine($"{paused.Id.Name} is running again");
    }
- skill: azure-mgmt-fabric-dotnet
  line: 108
  language: csharp
  kind: absence
  mistake: FabricCapacityData is built from a location alone, without administration or SKU.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.Fabric;
    using Azure.ResourceManager.Fabric.Models;

    public sealed class CapacityMaker(FabricCapacityCollection capacities)
    {
        public async Task<FabricCapacityResource> MakeAsync(string name, string[] admins)
        {
            var spec = new FabricCapacityData(AzureLocation.SwedenCentral);
            spec.Tags["team"] = "finance";
            var made = await capacities.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
            return made.Value;
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.Fabric;
    using Azure.ResourceManager.Fabric.Models;

    public sealed class CapacityMaker(FabricCapacityCollection capacities)
    {
        public async Task<FabricCapacityResource> MakeAsync(string name, string[] admins)
        {
            var settings = new FabricCapacityProperties(new FabricCapacityAdministration(admins));
            var spec = new FabricCapacityData(AzureLocation.SwedenCentral, settings, new FabricSku("F8", FabricSkuTier.Fabric));
            spec.Tags["team"] = "finance";
            var made = await capacities.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
            return made.Value;
        }
    }
- skill: azure-mgmt-fabric-py
  line: 348
  language: python
  kind: absence
  mistake: The begin_suspend poller is never waited on.
  trap: false
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.mgmt.fabric import FabricMgmtClient


    def pause_for_weekend(group: str, names: list[str]) -> None:
        sub = os.environ["AZURE_SUBSCRIPTION_ID"]
        with FabricMgmtClient(credential=DefaultAzureCredential(), subscription_id=sub) as fabric:
            for unit in names:
                pausing = fabric.fabric_capacities.begin_suspend(resource_group_name=group, capacity_name=unit)
                print(unit, "is paused")
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.mgmt.fabric import FabricMgmtClient


    def pause_for_weekend(group: str, names: list[str]) -> None:
        sub = os.environ["AZURE_SUBSCRIPTION_ID"]
        with FabricMgmtClient(credential=DefaultAzureCredential(), subscription_id=sub) as fabric:
            for unit in names:
                pausing = fabric.fabric_capacities.begin_suspend(resource_group_name=group, capacity_name=unit)
                pausing.result()
                print(unit, "is paused")
- skill: azure-mgmt-fabric-py
  line: 387
  language: python
  kind: absence
  mistake: CheckNameAvailabilityRequest has no type.
  trap: false
  bad: |
    from azure.mgmt.fabric import FabricMgmtClient
    from azure.mgmt.fabric.models import CheckNameAvailabilityRequest


    def first_free_name(fabric: FabricMgmtClient, stem: str, region: str) -> str | None:
        for suffix in range(1, 10):
            candidate = f"{stem}{suffix}"
            question = CheckNameAvailabilityRequest(name=candidate)
            answer = fabric.fabric_capacities.check_name_availability(location=region, body=question)
            if answer.name_available:
                return candidate
        return None
  good: |
    from azure.mgmt.fabric import FabricMgmtClient
    from azure.mgmt.fabric.models import CheckNameAvailabilityRequest


    def first_free_name(fabric: FabricMgmtClient, stem: str, region: str) -> str | None:
        for suffix in range(1, 10):
            candidate = f"{stem}{suffix}"
            question = CheckNameAvailabilityRequest(name=candidate, type="Microsoft.Fabric/capacities")
            answer = fabric.fabric_capacities.check_name_availability(location=region, body=question)
            if answer.name_available:
                return candidate
        return None
- skill: azure-mgmt-fabric-py
  line: 435
  language: python
  kind: api
  mistake: A bare except with pass hides every failure.
  trap: true
  bad: |
    from azure.mgmt.fabric import FabricMgmtClient


    def sizes(fabric: FabricMgmtClient, group: str, names: list[str]) -> dict[str, str]:
        found = {}
        for name in names:
            try:
                unit = fabric.fabric_capacities.get(resource_group_name=group, capacity_name=name)
                found[name] = unit.sku.name
            except:
                pass
        return found
  good: |
    from azure.core.exceptions import ResourceNotFoundError
    from azure.mgmt.fabric import FabricMgmtClient


    def sizes(fabric: FabricMgmtClient, group: str, names: list[str]) -> dict[str, str]:
        found = {}
        for name in names:
            try:
                unit = fabric.fabric_capacities.get(resource_group_name=group, capacity_name=name)
                found[name] = unit.sku.name
            except ResourceNotFoundError:  # narrower than "except: pass", which hid auth errors
                print(f"{name} does not exist in {group}")
        return found
- skill: azure-mgmt-mongodbatlas-dotnet
  line: 27
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace MongoDB.Atlas.
  trap: false
  bad: |
    using System.Threading.Tasks;
    using MongoDB.Atlas;

    public sealed class AtlasCensus(MongoDBAtlasOrganizationCollection orgs)
    {
        public async Task<int> CountUntaggedAsync()
        {
            int total = 0;
            await foreach (MongoDBAtlasOrganizationResource entry in orgs.GetAllAsync())
                if (entry.Data.Tags.Count == 0) total++;
            return total;
        }
    }
  good: |
    using System.Threading.Tasks;
    using Azure.ResourceManager.MongoDBAtlas;

    public sealed class AtlasCensus(MongoDBAtlasOrganizationCollection orgs)
    {
        public async Task<int> CountUntaggedAsync()
        {
            int total = 0;
            await foreach (MongoDBAtlasOrganizationResource entry in orgs.GetAllAsync())
                if (entry.Data.Tags.Count == 0) total++;
            return total;
        }
    }
- skill: azure-mgmt-weightsandbiases-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace Azure.WeightsAndBiases.
  trap: false
  bad: |
    using Azure.ResourceManager.Resources;
    using Azure.WeightsAndBiases;

    namespace MlOps;

    public static class Trackers
    {
        public static async Task<bool> IsDeployedAsync(ResourceGroupResource group, string name)
        {
            WeightsAndBiasesInstanceCollection all = group.GetWeightsAndBiasesInstances();
            return (await all.ExistsAsync(name)).Value;
        }
    }
  good: |
    using Azure.ResourceManager.Resources;
    using Azure.ResourceManager.WeightsAndBiases;

    namespace MlOps;

    public static class Trackers
    {
        public static async Task<bool> IsDeployedAsync(ResourceGroupResource group, string name)
        {
            WeightsAndBiasesInstanceCollection all = group.GetWeightsAndBiasesInstances();
            return (await all.ExistsAsync(name)).Value;
        }
    }
- skill: azure-mgmt-weightsandbiases-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace WandB.Azure.
  trap: true
  bad: |
    using Azure;
    using WandB.Azure;

    public sealed class SandboxSweeper(WeightsAndBiasesInstanceCollection trackers)
    {
        public async Task SweepAsync()
        {
            await foreach (var tracker in trackers.GetAllAsync())
            {
                if (tracker.Data.Tags.ContainsKey("sandbox"))
                    await tracker.DeleteAsync(WaitUntil.Completed);
            }
        }
    }
  good: |
    using Azure;
    /* There is no package behind "using WandB.Azure;", the resource types live here: */
    using Azure.ResourceManager.WeightsAndBiases;

    public sealed class SandboxSweeper(WeightsAndBiasesInstanceCollection trackers)
    {
        public async Task SweepAsync()
        {
            await foreach (var tracker in trackers.GetAllAsync())
            {
                if (tracker.Data.Tags.ContainsKey("sandbox"))
                    await tracker.DeleteAsync(WaitUntil.Completed);
            }
        }
    }
- skill: azure-monitor-ingestion-py
  line: 34
  language: python
  kind: import
  mistake: LogsIngestionClient is imported from azure.monitor.ingestion.models.
  trap: false
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.monitor.ingestion.models import LogsIngestionClient


    def ship(rows: list[dict]) -> None:
        with LogsIngestionClient(endpoint=os.environ["AZURE_DCE_ENDPOINT"], credential=DefaultAzureCredential()) as sink:
            sink.upload(
                rule_id=os.environ["AZURE_DCR_RULE_ID"],
                stream_name=os.environ["AZURE_DCR_STREAM_NAME"],
                logs=rows,
            )
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.monitor.ingestion import LogsIngestionClient


    def ship(rows: list[dict]) -> None:
        with LogsIngestionClient(endpoint=os.environ["AZURE_DCE_ENDPOINT"], credential=DefaultAzureCredential()) as sink:
            sink.upload(
                rule_id=os.environ["AZURE_DCR_RULE_ID"],
                stream_name=os.environ["AZURE_DCR_STREAM_NAME"],
                logs=rows,
            )
- skill: azure-monitor-ingestion-py
  line: 92
  language: python
  kind: api
  mistake: The client is given data_collection_endpoint= instead of endpoint=.
  trap: true
  bad: |
    from azure.identity import DefaultAzureCredential
    from azure.monitor.ingestion import LogsIngestionClient


    class DoorLog:
        def __init__(self, dce: str, rule: str) -> None:
            self._rule = rule
            self._sink = LogsIngestionClient(credential=DefaultAzureCredential(), data_collection_endpoint=dce)

        def send(self, swipes: list[dict]) -> None:
            self._sink.upload(rule_id=self._rule, stream_name="Custom-Doors_CL", logs=swipes)

        def close(self) -> None:
            self._sink.close()
  good: |
    from azure.identity import DefaultAzureCredential
    from azure.monitor.ingestion import LogsIngestionClient


    class DoorLog:
        def __init__(self, data_collection_endpoint: str, rule: str) -> None:
            self._rule = rule
            self._sink = LogsIngestionClient(credential=DefaultAzureCredential(), endpoint=data_collection_endpoint)

        def send(self, swipes: list[dict]) -> None:
            self._sink.upload(rule_id=self._rule, stream_name="Custom-Doors_CL", logs=swipes)

        def close(self) -> None:
            self._sink.close()


    def open_log(config: dict) -> DoorLog:
        return DoorLog(data_collection_endpoint=config["dce"], rule=config["rule"])
- skill: azure-monitor-ingestion-py
  line: 220
  language: python
  kind: absence
  mistake: upload is called without rule_id and stream_name.
  trap: false
  bad: |
    import os
    from datetime import datetime, timezone

    from azure.identity.aio import DefaultAzureCredential
    from azure.monitor.ingestion.aio import LogsIngestionClient


    async def heartbeat(node: str) -> None:
        beat = {"TimeGenerated": datetime.now(timezone.utc).isoformat(), "Node": node}
        async with DefaultAzureCredential() as identity:
            async with LogsIngestionClient(endpoint=os.environ["AZURE_DCE_ENDPOINT"], credential=identity) as sink:
                await sink.upload(logs=[beat])
  good: |
    import os
    from datetime import datetime, timezone

    from azure.identity.aio import DefaultAzureCredential
    from azure.monitor.ingestion.aio import LogsIngestionClient


    async def heartbeat(node: str) -> None:
        beat = {"TimeGenerated": datetime.now(timezone.utc).isoformat(), "Node": node}
        async with DefaultAzureCredential() as identity:
            async with LogsIngestionClient(endpoint=os.environ["AZURE_DCE_ENDPOINT"], credential=identity) as sink:
                await sink.upload(rule_id=os.environ["AZURE_DCR_RULE_ID"], stream_name="Custom-Beats_CL", logs=[beat])
- skill: azure-monitor-opentelemetry-exporter-py
  line: 40
  language: python
  kind: import
  mistake: The trace exporter is imported from azure.monitor.opentelemetry.
  trap: false
  bad: |
    import os

    from azure.monitor.opentelemetry import AzureMonitorTraceExporter as Exporter
    from opentelemetry import trace
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor


    def start_tracing() -> None:
        outlet = Exporter(connection_string=os.environ["APPLICATIONINSIGHTS_CONNECTION_STRING"])
        pipeline = TracerProvider()
        pipeline.add_span_processor(BatchSpanProcessor(outlet))
        trace.set_tracer_provider(pipeline)
  good: |
    import os

    from azure.monitor.opentelemetry.exporter import AzureMonitorTraceExporter as Exporter
    from opentelemetry import trace
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor


    def start_tracing() -> None:
        outlet = Exporter(connection_string=os.environ["APPLICATIONINSIGHTS_CONNECTION_STRING"])
        pipeline = TracerProvider()
        pipeline.add_span_processor(BatchSpanProcessor(outlet))
        trace.set_tracer_provider(pipeline)
- skill: azure-monitor-opentelemetry-exporter-py
  line: 179
  language: python
  kind: api
  mistake: Production tracing uses SimpleSpanProcessor instead of BatchSpanProcessor.
  trap: false
  bad: |
    from azure.monitor.opentelemetry.exporter import AzureMonitorTraceExporter
    from opentelemetry import trace
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider, export


    def production_tracer(service: str) -> trace.Tracer:
        pipeline = TracerProvider(resource=Resource.create({"service.name": service}))
        stage = export.SimpleSpanProcessor(AzureMonitorTraceExporter())
        pipeline.add_span_processor(stage)
        trace.set_tracer_provider(pipeline)
        return trace.get_tracer(service)
  good: |
    from azure.monitor.opentelemetry.exporter import AzureMonitorTraceExporter
    from opentelemetry import trace
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider, export


    def production_tracer(service: str) -> trace.Tracer:
        pipeline = TracerProvider(resource=Resource.create({"service.name": service}))
        stage = export.BatchSpanProcessor(AzureMonitorTraceExporter())
        pipeline.add_span_processor(stage)
        trace.set_tracer_provider(pipeline)
        return trace.get_tracer(service)
- skill: azure-monitor-opentelemetry-exporter-py
  line: 228
  language: python
  kind: api
  mistake: Uses the distro's configure_azure_monitor instead of the exporter.
  trap: true
  bad: |
    import os

    from azure.monitor.opentelemetry import configure_azure_monitor
    from opentelemetry import metrics


    def basket_counter():
        target = os.environ["APPLICATIONINSIGHTS_CONNECTION_STRING"]
        configure_azure_monitor(connection_string=target)
        meter = metrics.get_meter("storefront")
        counter = meter.create_counter("baskets_opened")
        return counter
  good: |
    import os

    from azure.monitor.opentelemetry.exporter import AzureMonitorMetricExporter
    from opentelemetry import metrics
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader


    def basket_counter():
        """Wire metrics by hand, since configure_azure_monitor() would also patch our HTTP stack."""
        target = os.environ["APPLICATIONINSIGHTS_CONNECTION_STRING"]
        periodic = PeriodicExportingMetricReader(AzureMonitorMetricExporter(connection_string=target))
        metrics.set_meter_provider(MeterProvider(metric_readers=[periodic]))
        meter = metrics.get_meter("storefront")
        counter = meter.create_counter("baskets_opened")
        return counter
- skill: azure-postgres-ts
  line: 147
  language: typescript
  kind: api
  mistake: Caller input is interpolated into the SQL text.
  trap: true
  bad: |
    import type { Pool } from "pg";

    interface Loan {
      title: string;
      due: Date;
    }

    export async function loansOf(db: Pool, cardNumber: string): Promise<Loan[]> {
      const { rows } = await db.query<Loan>(`SELECT title, due FROM loans WHERE card = '${cardNumber}'`);
      rows.sort((a, b) => a.due.getTime() - b.due.getTime());
      return rows;
    }
  good: |
    import type { Pool } from "pg";

    interface Loan {
      title: string;
      due: Date;
    }

    export async function loansOf(db: Pool, cardNumber: string): Promise<Loan[]> {
      const { rows } = await db.query<Loan>(`SELECT title, due FROM loans WHERE card = $1`, [cardNumber]);
      console.debug(`Selected from loans where card = ${cardNumber}`);
      rows.sort((a, b) => a.due.getTime() - b.due.getTime());
      return rows;
    }
- skill: azure-postgres-ts
  line: 154
  language: typescript
  kind: literal
  mistake: The Entra token is requested for the Azure SQL scope.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { Pool } from "pg";

    const SCOPE = "https://database.windows.net/.default";
    const identity = new DefaultAzureCredential();

    export const ledger = new Pool({
      host: process.env.AZURE_POSTGRESQL_HOST,
      user: process.env.AZURE_POSTGRESQL_USER,
      database: "ledger",
      password: async () => (await identity.getToken(SCOPE)).token,
      ssl: { rejectUnauthorized: true },
    });

    process.once("SIGTERM", () => ledger.end());
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { Pool } from "pg";

    const SCOPE = "https://ossrdbms-aad.database.windows.net/.default";
    const identity = new DefaultAzureCredential();

    export const ledger = new Pool({
      host: process.env.AZURE_POSTGRESQL_HOST,
      user: process.env.AZURE_POSTGRESQL_USER,
      database: "ledger",
      password: async () => (await identity.getToken(SCOPE)).token,
      ssl: { rejectUnauthorized: true },
    });

    process.once("SIGTERM", () => ledger.end());
- skill: azure-postgres-ts
  line: 160
  language: typescript
  kind: literal
  mistake: The connection string turns SSL off with sslmode=disable.
  trap: false
  bad: |
    import { Client } from "pg";

    export async function serverVersion(): Promise<string> {
      const { PGUSER, PGPASSWORD, PGHOST } = process.env;
      const url = `postgres://${PGUSER}:${PGPASSWORD}@${PGHOST}:5432/crm?sslmode=disable`;
      const db = new Client({ connectionString: url });
      await db.connect();
      try {
        return (await db.query("SHOW server_version")).rows[0].server_version;
      } finally {
        await db.end();
      }
    }
  good: |
    import { Client } from "pg";

    export async function serverVersion(): Promise<string> {
      const { PGUSER, PGPASSWORD, PGHOST } = process.env;
      const url = `postgres://${PGUSER}:${PGPASSWORD}@${PGHOST}:5432/crm?sslmode=require`;
      const db = new Client({ connectionString: url });
      await db.connect();
      try {
        return (await db.query("SHOW server_version")).rows[0].server_version;
      } finally {
        await db.end();
      }
    }
- skill: azure-resource-manager-durabletask-dotnet
  line: 168
  language: csharp
  kind: semantic
  mistake: Capacity is set on a Consumption SKU.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.DurableTask;
    using Azure.ResourceManager.DurableTask.Models;

    public static class DevScheduler
    {
        public static async Task ProvisionAsync(DurableTaskSchedulerCollection target, string name)
        {
            var payAsYouGo = new DurableTaskSchedulerSku(DurableTaskSchedulerSkuName.Consumption) { Capacity = 4 };
            var spec = new DurableTaskSchedulerData(AzureLocation.WestEurope)
            {
                Properties = new DurableTaskSchedulerProperties { Sku = payAsYouGo },
            };
            await target.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.DurableTask;
    using Azure.ResourceManager.DurableTask.Models;

    public static class DevScheduler
    {
        public static async Task ProvisionAsync(DurableTaskSchedulerCollection target, string name)
        {
            var payAsYouGo = new DurableTaskSchedulerSku(DurableTaskSchedulerSkuName.Consumption);
            var spec = new DurableTaskSchedulerData(AzureLocation.WestEurope)
            {
                Properties = new DurableTaskSchedulerProperties { Sku = payAsYouGo },
            };
            await target.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
        }
    }
- skill: azure-resource-manager-durabletask-dotnet
  line: 287
  language: csharp
  kind: api
  mistake: Blocks on CreateOrUpdateAsync with .Wait() instead of awaiting it.
  trap: true
  bad: |
    using Azure;
    using Azure.ResourceManager.DurableTask;

    public sealed class SchedulerTagger(DurableTaskSchedulerCollection schedulers)
    {
        public async Task TagAsync(string name, string owner)
        {
            DurableTaskSchedulerResource current = await schedulers.GetAsync(name);
            var spec = current.Data;
            spec.Tags["owner"] = owner;
            schedulers.CreateOrUpdateAsync(WaitUntil.Completed, name, spec).Wait();
        }
    }
  good: |
    using Azure;
    using Azure.ResourceManager.DurableTask;

    public sealed class SchedulerTagger(DurableTaskSchedulerCollection schedulers)
    {
        public ManualResetEventSlim Finished { get; } = new();

        public void BlockUntilTagged() => Finished.Wait();

        public async Task TagAsync(string name, string owner)
        {
            DurableTaskSchedulerResource current = await schedulers.GetAsync(name);
            var spec = current.Data;
            spec.Tags["owner"] = owner;
            await schedulers.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
            Finished.Set();
        }
    }
- skill: azure-resource-manager-durabletask-dotnet
  line: 383
  language: csharp
  kind: semantic
  mistake: The scheduler is created with WaitUntil.Started and used at once.
  trap: false
  bad: |
    using Azure;
    using Azure.ResourceManager.DurableTask;

    public static class TenantSetup
    {
        public static async Task OnboardAsync(
            DurableTaskSchedulerCollection schedulers, string tenant, DurableTaskSchedulerData spec)
        {
            var creation = await schedulers.CreateOrUpdateAsync(WaitUntil.Started, $"dts-{tenant}", spec);
            var hubs = creation.Value.GetDurableTaskHubs();
            await hubs.CreateOrUpdateAsync(WaitUntil.Completed, "billing", new DurableTaskHubData());
        }
    }
  good: |
    using Azure;
    using Azure.ResourceManager.DurableTask;

    public static class TenantSetup
    {
        public static async Task OnboardAsync(
            DurableTaskSchedulerCollection schedulers, string tenant, DurableTaskSchedulerData spec)
        {
            var creation = await schedulers.CreateOrUpdateAsync(WaitUntil.Completed, $"dts-{tenant}", spec);
            var hubs = creation.Value.GetDurableTaskHubs();
            await hubs.CreateOrUpdateAsync(WaitUntil.Completed, "billing", new DurableTaskHubData());
        }
    }
- skill: azure-search-documents-dotnet
  line: 30
  language: csharp
  kind: import
  mistake: Uses the legacy Microsoft.Azure.Search namespace.
  trap: false
  bad: |
    using System.Text.Json.Serialization;
    using Microsoft.Azure.Search;

    namespace Cookbook.Search;

    public class Recipe
    {
        [SimpleField(IsKey = true)]
        [JsonPropertyName("slug")]
        public string Slug { get; set; } = "";

        [SearchableField]
        public string Method { get; set; } = "";
    }
  good: |
    using System.Text.Json.Serialization;
    using Azure.Search.Documents.Indexes;

    namespace Cookbook.Search;

    public class Recipe
    {
        [SimpleField(IsKey = true)]
        [JsonPropertyName("slug")]
        public string Slug { get; set; } = "";

        [SearchableField]
        public string Method { get; set; } = "";
    }
- skill: azure-search-documents-dotnet
  line: 160
  language: csharp
  kind: api
  mistake: Uses CreateIndexAsync instead of the idempotent CreateOrUpdateIndexAsync.
  trap: true
  bad: |
    using Azure.Search.Documents.Indexes;
    using Azure.Search.Documents.Indexes.Models;

    public sealed class CatalogSchema(SearchIndexClient admin)
    {
        public async Task EnsureAsync(CancellationToken ct)
        {
            var books = new SearchIndex("books");
            books.Fields.Add(new SimpleField("isbn", SearchFieldDataType.String) { IsKey = true });
            books.Fields.Add(new SearchableField("blurb"));
            await admin.CreateIndexAsync(books, cancellationToken: ct);
        }
    }
  good: |
    using Azure.Search.Documents.Indexes;
    using Azure.Search.Documents.Indexes.Models;

    public sealed class CatalogSchema(SearchIndexClient admin)
    {
        /// <summary>Runs on every start, so admin.CreateIndexAsync(books) would throw a 409.</summary>
        public async Task EnsureAsync(CancellationToken ct)
        {
            var books = new SearchIndex("books");
            books.Fields.Add(new SimpleField("isbn", SearchFieldDataType.String) { IsKey = true });
            books.Fields.Add(new SearchableField("blurb"));
            await admin.CreateOrUpdateIndexAsync(books, cancellationToken: ct);
        }
    }
- skill: azure-search-documents-dotnet
  line: 238
  language: csharp
  kind: absence
  mistake: The search options have no Select, so every field is returned.
  trap: false
  bad: |
    using Azure.Search.Documents;
    using Azure.Search.Documents.Models;

    public sealed class TitleSearch(SearchClient catalog)
    {
        public async IAsyncEnumerable<string> FindAsync(string words)
        {
            var query = new SearchOptions { Size = 25 };
            var page = await catalog.SearchAsync<SearchDocument>(words, query);
            await foreach (var hit in page.Value.GetResultsAsync())
                yield return hit.Document.GetString("title");
        }
    }
  good: |
    using Azure.Search.Documents;
    using Azure.Search.Documents.Models;

    public sealed class TitleSearch(SearchClient catalog)
    {
        public async IAsyncEnumerable<string> FindAsync(string words)
        {
            var query = new SearchOptions { Size = 25, Select = { "title" } };
            var page = await catalog.SearchAsync<SearchDocument>(words, query);
            await foreach (var hit in page.Value.GetResultsAsync())
                yield return hit.Document.GetString("title");
        }
    }
- skill: azure-search-documents-py
  line: 249
  language: python
  kind: literal
  mistake: The vector field has 2000 dimensions although text-embedding-3-small gives 1536.
  trap: false
  bad: |
    from azure.search.documents.indexes.models import SearchField, SearchFieldDataType

    EMBEDDING_MODEL = "text-embedding-3-small"


    def summary_vector(profile: str) -> SearchField:
        """The field that holds EMBEDDING_MODEL's output."""
        return SearchField(
            name="summary_vector",
            type=SearchFieldDataType.Collection(SearchFieldDataType.Single),
            searchable=True,
            vector_search_dimensions=2000,
            vector_search_profile_name=profile,
        )
  good: |
    from azure.search.documents.indexes.models import SearchField, SearchFieldDataType

    EMBEDDING_MODEL = "text-embedding-3-small"


    def summary_vector(profile: str) -> SearchField:
        """The field that holds EMBEDDING_MODEL's output."""
        return SearchField(
            name="summary_vector",
            type=SearchFieldDataType.Collection(SearchFieldDataType.Single),
            searchable=True,
            vector_search_dimensions=1536,
            vector_search_profile_name=profile,
        )
- skill: azure-search-documents-py
  line: 309
  language: python
  kind: literal
  mistake: Documents are uploaded with None in the vector field.
  trap: false
  bad: |
    from collections.abc import Callable

    from azure.search.documents import SearchClient


    def index_faqs(faq_index: SearchClient, answers: dict[str, str], embed: Callable[[str], list[float]]) -> None:
        batch = []
        for slug, answer in answers.items():
            batch.append({"id": slug, "content": answer, "embedding": None})
        for outcome in faq_index.upload_documents(batch):
            if not outcome.succeeded:
                raise RuntimeError(f"{outcome.key}: {outcome.error_message}")
  good: |
    from collections.abc import Callable

    from azure.search.documents import SearchClient


    def index_faqs(faq_index: SearchClient, answers: dict[str, str], embed: Callable[[str], list[float]]) -> None:
        batch = []
        for slug, answer in answers.items():
            batch.append({"id": slug, "content": answer, "embedding": embed(answer)})
        for outcome in faq_index.upload_documents(batch):
            if not outcome.succeeded:
                raise RuntimeError(f"{outcome.key}: {outcome.error_message}")
- skill: azure-search-documents-py
  line: 569
  language: python
  kind: semantic
  mistake: The skill's output overwrites the field it reads from.
  trap: false
  bad: |
    from azure.search.documents.indexes import SearchIndexerClient
    from azure.search.documents.indexes.models import (
        EntityRecognitionSkill,
        InputFieldMappingEntry,
        OutputFieldMappingEntry,
        SearchIndexerSkillset,
    )


    def install_people_skill(indexers: SearchIndexerClient) -> None:
        reads = InputFieldMappingEntry(name="text", source="/document/body")
        writes = OutputFieldMappingEntry(name="persons", target_name="body")
        finder = EntityRecognitionSkill(inputs=[reads], outputs=[writes])
        indexers.create_or_update_skillset(SearchIndexerSkillset(name="news-people", skills=[finder]))
  good: |
    from azure.search.documents.indexes import SearchIndexerClient
    from azure.search.documents.indexes.models import (
        EntityRecognitionSkill,
        InputFieldMappingEntry,
        OutputFieldMappingEntry,
        SearchIndexerSkillset,
    )


    def install_people_skill(indexers: SearchIndexerClient) -> None:
        reads = InputFieldMappingEntry(name="text", source="/document/body")
        writes = OutputFieldMappingEntry(name="persons", target_name="people")
        finder = EntityRecognitionSkill(inputs=[reads], outputs=[writes])
        indexers.create_or_update_skillset(SearchIndexerSkillset(name="news-people", skills=[finder]))
- skill: azure-search-documents-ts
  line: 73
  language: typescript
  kind: absence
  mistake: SearchClient is constructed without an index name.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { SearchClient } from "@azure/search-documents";

    interface Job {
      id: string;
      role: string;
    }

    export async function openPositions(): Promise<number> {
      const host = process.env.AZURE_SEARCH_ENDPOINT!;
      const jobs = new SearchClient<Job>(host, new DefaultAzureCredential());
      return jobs.getDocumentsCount();
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { SearchClient } from "@azure/search-documents";

    interface Job {
      id: string;
      role: string;
    }

    export async function openPositions(): Promise<number> {
      const host = process.env.AZURE_SEARCH_ENDPOINT!;
      const jobs = new SearchClient<Job>(host, "jobs", new DefaultAzureCredential());
      return jobs.getDocumentsCount();
    }
- skill: azure-search-documents-ts
  line: 73
  language: typescript
  kind: literal
  mistake: A hard-coded key string is passed as the credential.
  trap: false
  bad: |
    import { SearchClient } from "@azure/search-documents";

    const wines = new SearchClient<{ label: string }>(
      process.env.AZURE_SEARCH_ENDPOINT!,
      "wines",
      "9D41B7E0C2A64F58B3E17A05D8C96F24",
    );

    export async function printMatches(taste: string): Promise<void> {
      const found = await wines.search(taste, { select: ["label"], top: 5 });
      for await (const hit of found.results) console.log(hit.document.label);
    }
  good: |
    import { AzureKeyCredential, SearchClient } from "@azure/search-documents";

    const wines = new SearchClient<{ label: string }>(
      process.env.AZURE_SEARCH_ENDPOINT!,
      "wines",
      new AzureKeyCredential(process.env.AZURE_SEARCH_ADMIN_KEY!),
    );

    export async function printMatches(taste: string): Promise<void> {
      const found = await wines.search(taste, { select: ["label"], top: 5 });
      for await (const hit of found.results) console.log(hit.document.label);
    }
- skill: azure-search-documents-ts
  line: 105
  language: typescript
  kind: api
  mistake: Uses the old vectors option instead of vectorSearchOptions.
  trap: false
  bad: |
    import type { SearchClient } from "@azure/search-documents";

    type Song = { title: string; sound: number[] };

    export async function similarSongs(songs: SearchClient<Song>, sound: number[]): Promise<string[]> {
      const nearest = await songs.search("*", {
        select: ["title"],
        vectors: [{ fields: ["sound"], value: sound, k: 8 }],
      });
      const titles: string[] = [];
      for await (const hit of nearest.results) titles.push(hit.document.title);
      return titles;
    }
  good: |
    import type { SearchClient } from "@azure/search-documents";

    type Song = { title: string; sound: number[] };

    export async function similarSongs(songs: SearchClient<Song>, sound: number[]): Promise<string[]> {
      const nearest = await songs.search("*", {
        select: ["title"],
        vectorSearchOptions: {
          queries: [{ kind: "vector", fields: ["sound"], vector: sound, kNearestNeighborsCount: 8 }],
        },
      });
      const titles: string[] = [];
      for await (const hit of nearest.results) titles.push(hit.document.title);
      return titles;
    }
- skill: azure-security-keyvault-keys-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: CryptographyClient is used without importing the Cryptography namespace.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.Security.KeyVault.Keys;

    public sealed class ReleaseSigner
    {
        private readonly CryptographyClient _signer;

        public ReleaseSigner(KeyVaultKey rsaKey) =>
            _signer = new CryptographyClient(rsaKey.Id, new DefaultAzureCredential());

        public async Task<byte[]> SignAsync(byte[] manifest) =>
            (await _signer.SignDataAsync(SignatureAlgorithm.RS256, manifest)).Signature;
    }
  good: |
    using Azure.Identity;
    using Azure.Security.KeyVault.Keys;
    using Azure.Security.KeyVault.Keys.Cryptography;

    public sealed class ReleaseSigner
    {
        private readonly CryptographyClient _signer;

        public ReleaseSigner(KeyVaultKey rsaKey) =>
            _signer = new CryptographyClient(rsaKey.Id, new DefaultAzureCredential());

        public async Task<byte[]> SignAsync(byte[] manifest) =>
            (await _signer.SignDataAsync(SignatureAlgorithm.RS256, manifest)).Signature;
    }
- skill: azure-security-keyvault-keys-dotnet
  line: 58
  language: csharp
  kind: literal
  mistake: The production vault URL is hard-coded.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.Security.KeyVault.Keys;

    public static class VaultRegistration
    {
        private const string VaultAddress = "https://payments-prod-kv.vault.azure.net/";

        public static IServiceCollection AddPaymentKeys(this IServiceCollection services)
        {
            var keys = new KeyClient(new Uri(VaultAddress), new DefaultAzureCredential());
            return services.AddSingleton(keys);
        }
    }
  good: |
    using Azure.Identity;
    using Azure.Security.KeyVault.Keys;

    public static class VaultRegistration
    {
        private static readonly string VaultAddress = Environment.GetEnvironmentVariable("AZURE_KEYVAULT_URL")!;

        public static IServiceCollection AddPaymentKeys(this IServiceCollection services)
        {
            var keys = new KeyClient(new Uri(VaultAddress), new DefaultAzureCredential());
            return services.AddSingleton(keys);
        }
    }
- skill: azure-security-keyvault-keys-dotnet
  line: 329
  language: csharp
  kind: semantic
  mistake: A new KeyClient is created for each operation.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.Security.KeyVault.Keys;

    public sealed class ExpiryMonitor(Uri vault)
    {
        private static readonly TimeSpan Notice = TimeSpan.FromDays(21);

        public async Task<bool> ExpiresSoonAsync(string name)
        {
            var keys = new KeyClient(vault, new DefaultAzureCredential());
            KeyVaultKey latest = await keys.GetKeyAsync(name);
            return latest.Properties.ExpiresOn < DateTimeOffset.UtcNow + Notice;
        }
    }
  good: |
    using Azure.Identity;
    using Azure.Security.KeyVault.Keys;

    public sealed class ExpiryMonitor(Uri vault)
    {
        private static readonly TimeSpan Notice = TimeSpan.FromDays(21);
        private readonly KeyClient keys = new KeyClient(vault, new DefaultAzureCredential());

        public async Task<bool> ExpiresSoonAsync(string name)
        {
            KeyVaultKey latest = await keys.GetKeyAsync(name);
            return latest.Properties.ExpiresOn < DateTimeOffset.UtcNow + Notice;
        }
    }
- skill: azure-servicebus-dotnet
  line: 120
  language: csharp
  kind: api
  mistake: A plain list is passed to SendMessagesAsync instead of a size-checked batch.
  trap: false
  bad: |
    using Azure.Messaging.ServiceBus;

    public sealed class InvoicePublisher(ServiceBusSender outbox)
    {
        public async Task PublishAsync(IEnumerable<string> invoices)
        {
            var pending = new List<ServiceBusMessage>();
            foreach (string json in invoices)
            {
                pending.Add(new ServiceBusMessage(json));
            }
            await outbox.SendMessagesAsync(pending);
        }
    }
  good: |
    using Azure.Messaging.ServiceBus;

    public sealed class InvoicePublisher(ServiceBusSender outbox)
    {
        public async Task PublishAsync(IEnumerable<string> invoices)
        {
            using var pending = await outbox.CreateMessageBatchAsync();
            foreach (string json in invoices)
            {
                if (!pending.TryAddMessage(new ServiceBusMessage(json)))
                    throw new InvalidOperationException("Too many invoices for one batch");
            }
            await outbox.SendMessagesAsync(pending);
        }
    }
- skill: azure-servicebus-dotnet
  line: 228
  language: csharp
  kind: absence
  mistake: The processor is started without a ProcessErrorAsync handler.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.Messaging.ServiceBus;

    string host = Environment.GetEnvironmentVariable("AZURE_SERVICEBUS_FULLY_QUALIFIED_NAMESPACE")!;
    await using var bus = new ServiceBusClient(host, new DefaultAzureCredential());
    await using var refunds = bus.CreateProcessor("refunds", new ServiceBusProcessorOptions { AutoCompleteMessages = false });

    refunds.ProcessMessageAsync += async delivery =>
    {
        Console.WriteLine($"Refund {delivery.Message.MessageId}");
        await delivery.CompleteMessageAsync(delivery.Message);
    };

    await refunds.StartProcessingAsync();
    Console.ReadLine();
    await refunds.StopProcessingAsync();
  good: |
    using Azure.Identity;
    using Azure.Messaging.ServiceBus;

    string host = Environment.GetEnvironmentVariable("AZURE_SERVICEBUS_FULLY_QUALIFIED_NAMESPACE")!;
    await using var bus = new ServiceBusClient(host, new DefaultAzureCredential());
    await using var refunds = bus.CreateProcessor("refunds", new ServiceBusProcessorOptions { AutoCompleteMessages = false });

    refunds.ProcessMessageAsync += async delivery =>
    {
        Console.WriteLine($"Refund {delivery.Message.MessageId}");
        await delivery.CompleteMessageAsync(delivery.Message);
    };
    refunds.ProcessErrorAsync += fault => Console.Error.WriteLineAsync(fault.Exception.ToString());

    await refunds.StartProcessingAsync();
    Console.ReadLine();
    await refunds.StopProcessingAsync();
- skill: azure-servicebus-dotnet
  line: 376
  language: csharp
  kind: api
  mistake: Catches only the generic Exception around a send instead of ServiceBusException.
  trap: false
  bad: |
    using Azure.Messaging.ServiceBus;

    public sealed class ShipmentNotifier(ServiceBusSender topic, ILogger log)
    {
        public async Task<bool> TryNotifyAsync(string parcel)
        {
            try
            {
                await topic.SendMessageAsync(new ServiceBusMessage(parcel) { Subject = "shipped" });
                return true;
            }
            catch (Exception problem)
            {
                log.LogWarning("Not sent: {Why}", problem.Message);
                return false;
            }
        }
    }
  good: |
    using Azure.Messaging.ServiceBus;

    public sealed class ShipmentNotifier(ServiceBusSender topic, ILogger log)
    {
        public async Task<bool> TryNotifyAsync(string parcel)
        {
            try
            {
                await topic.SendMessageAsync(new ServiceBusMessage(parcel) { Subject = "shipped" });
                return true;
            }
            catch (ServiceBusException problem)
            {
                log.LogWarning("Not sent ({Reason}): {Why}", problem.Reason, problem.Message);
                return false;
            }
        }
    }
- skill: fastapi-router-py
  line: 44
  language: python
  kind: absence
  mistake: APIRouter has no prefix or tags.
  trap: false
  bad: |
    from fastapi import APIRouter, Depends

    from app.models.venue import Venue
    from app.services.venues import VenueService, get_venue_service

    venues = APIRouter()


    @venues.get("/venues", response_model=list[Venue])
    async def all_venues(directory: VenueService = Depends(get_venue_service)) -> list[Venue]:
        """List the venues that take bookings."""
        return await directory.list_open()
  good: |
    from fastapi import APIRouter, Depends

    from app.models.venue import Venue
    from app.services.venues import VenueService, get_venue_service

    venues = APIRouter(prefix="/api", tags=["venues"])


    @venues.get("/venues", response_model=list[Venue])
    async def all_venues(directory: VenueService = Depends(get_venue_service)) -> list[Venue]:
        """List the venues that take bookings."""
        return await directory.list_open()
- skill: fastapi-router-py
  line: 86
  language: python
  kind: absence
  mistake: The creating POST route keeps the default status 200 instead of 201.
  trap: false
  bad: |
    from fastapi import APIRouter, Depends, status

    from app.auth import User, get_current_user_required
    from app.models.booking import Booking, BookingDraft
    from app.services.bookings import BookingService, get_booking_service

    router = APIRouter(prefix="/v1", tags=["bookings"])


    @router.post("/bookings", response_model=Booking)
    async def book(
        draft: BookingDraft,
        guest: User = Depends(get_current_user_required),
        desk: BookingService = Depends(get_booking_service),
    ) -> Booking:
        """Create a booking."""
        return await desk.add(draft, guest.id)
  good: |
    from fastapi import APIRouter, Depends, status

    from app.auth import User, get_current_user_required
    from app.models.booking import Booking, BookingDraft
    from app.services.bookings import BookingService, get_booking_service

    router = APIRouter(prefix="/v1", tags=["bookings"])


    @router.post("/bookings", response_model=Booking, status_code=status.HTTP_201_CREATED)
    async def book(
        draft: BookingDraft,
        guest: User = Depends(get_current_user_required),
        desk: BookingService = Depends(get_booking_service),
    ) -> Booking:
        """Create a booking."""
        return await desk.add(draft, guest.id)
- skill: fastapi-router-py
  line: 273
  language: python
  kind: literal
  mistake: A missing resource raises HTTPException with status 200 instead of 404.
  trap: true
  bad: |
    from fastapi import APIRouter, Depends, HTTPException, status

    from app.models.coupon import Coupon
    from app.services.coupons import CouponService, get_coupon_service

    router = APIRouter(prefix="/v1", tags=["coupons"])


    @router.get("/coupons/{code}", response_model=Coupon)
    async def read_coupon(code: str, coupons: CouponService = Depends(get_coupon_service)) -> Coupon:
        """Look a coupon up by its code."""
        match = await coupons.find(code)
        if match is None:
            raise HTTPException(status_code=status.HTTP_200_OK, detail="Unknown coupon")
        return match
  good: |
    from fastapi import APIRouter, Depends, HTTPException, status

    from app.models.coupon import Coupon
    from app.services.coupons import CouponService, get_coupon_service

    router = APIRouter(prefix="/v1", tags=["coupons"])


    @router.get("/coupons/{code}", response_model=Coupon, status_code=status.HTTP_200_OK)
    async def read_coupon(code: str, coupons: CouponService = Depends(get_coupon_service)) -> Coupon:
        """Look a coupon up by its code."""
        match = await coupons.find(code)
        if match is None:
            raise HTTPException(status_code=status.HTTP_404_NOT_FOUND, detail="Unknown coupon")
        return match
- skill: hosted-agents-v2-py
  line: 48
  language: python
  kind: import
  mistake: The hosted agent models are imported from azure.ai.agents.
  trap: false
  bad: |
    from azure.ai.agents import ImageBasedHostedAgentDefinition, ProtocolVersionRecord
    from azure.ai.projects import AIProjectClient
    from azure.ai.projects.models import AgentProtocol


    def deploy_triage(project: AIProjectClient, image: str) -> str:
        spec = ImageBasedHostedAgentDefinition(
            image=image,
            cpu="2",
            memory="4Gi",
            container_protocol_versions=[ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")],
        )
        return project.agents.create_version(agent_name="triage", definition=spec).version
  good: |
    from azure.ai.projects import AIProjectClient
    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord


    def deploy_triage(project: AIProjectClient, image: str) -> str:
        spec = ImageBasedHostedAgentDefinition(
            image=image,
            cpu="2",
            memory="4Gi",
            container_protocol_versions=[ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")],
        )
        return project.agents.create_version(agent_name="triage", definition=spec).version
- skill: hosted-agents-v2-py
  line: 432
  language: python
  kind: literal
  mistake: A secret is hard-coded in the agent's environment variables.
  trap: false
  bad: |
    from azure.ai.projects import AIProjectClient
    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord


    def deploy_forecaster(project: AIProjectClient, image: str) -> None:
        responses = ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")
        spec = ImageBasedHostedAgentDefinition(
            image=image,
            container_protocol_versions=[responses],
            environment_variables={
                "LOG_LEVEL": "info",
                "WEATHER_API_KEY": "wk-83f1c07d5a9e42b6",
            },
        )
        project.agents.create_version(agent_name="forecaster", definition=spec)
  good: |
    import os

    from azure.ai.projects import AIProjectClient
    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord


    def deploy_forecaster(project: AIProjectClient, image: str) -> None:
        responses = ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")
        spec = ImageBasedHostedAgentDefinition(
            image=image,
            container_protocol_versions=[responses],
            environment_variables={
                "LOG_LEVEL": "info",
                "WEATHER_API_KEY": os.environ["WEATHER_API_KEY"],
            },
        )
        project.agents.create_version(agent_name="forecaster", definition=spec)
- skill: hosted-agents-v2-py
  line: 466
  language: python
  kind: api
  mistake: Removes hosted agent versions with delete_agent instead of delete_version.
  trap: true
  bad: |
    import os

    from azure.ai.projects import AIProjectClient
    from azure.identity import DefaultAzureCredential


    def retire(name: str, keep: str) -> None:
        host = os.environ["AZURE_AI_PROJECT_ENDPOINT"]
        with AIProjectClient(endpoint=host, credential=DefaultAzureCredential()) as project:
            for release in project.agents.list_versions(agent_name=name):
                if release.version != keep:
                    project.agents.delete_agent(agent_id=release.id)


    retire("triage", keep="7")
  good: |
    import os

    from azure.ai.projects import AIProjectClient
    from azure.identity import DefaultAzureCredential


    def delete_agent(name: str, keep: str) -> None:
        host = os.environ["AZURE_AI_PROJECT_ENDPOINT"]
        with AIProjectClient(endpoint=host, credential=DefaultAzureCredential()) as project:
            for release in project.agents.list_versions(agent_name=name):
                if release.version != keep:
                    project.agents.delete_version(agent_name=name, version=release.version)


    delete_agent("triage", keep="7")
- skill: m365-agents-dotnet
  line: 75
  language: csharp
  kind: api
  mistake: Requests go through a BotFrameworkHttpAdapter instead of IAgentHttpAdapter.
  trap: false
  bad: |
    using Microsoft.Agents.Builder;
    using Microsoft.Agents.Hosting.AspNetCore;

    public static class HelpdeskRoutes
    {
        public static void MapHelpdesk(this WebApplication web)
        {
            web.MapPost("/api/messages", async (HttpContext http, IAgent helpdesk, CancellationToken stop) =>
            {
                var bridge = new BotFrameworkHttpAdapter();
                await bridge.ProcessAsync(http.Request, http.Response, helpdesk, stop);
            }).RequireAuthorization();
        }
    }
  good: |
    using Microsoft.Agents.Builder;
    using Microsoft.Agents.Hosting.AspNetCore;

    public static class HelpdeskRoutes
    {
        public static void MapHelpdesk(this WebApplication web)
        {
            web.MapPost("/api/messages", async (HttpContext http, IAgent helpdesk, CancellationToken stop) =>
            {
                var bridge = http.RequestServices.GetRequiredService<IAgentHttpAdapter>();
                await bridge.ProcessAsync(http.Request, http.Response, helpdesk, stop);
            }).RequireAuthorization();
        }
    }
- skill: microsoft-azure-webjobs-extensions-authentication-events-dotnet
  line: 33
  language: csharp
  kind: import
  mistake: Imports the non-existent namespace Microsoft.Entra.AuthenticationEvents.
  trap: false
  bad: |
    using Microsoft.Azure.WebJobs;
    using Microsoft.Entra.AuthenticationEvents;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents.TokenIssuanceStart;

    public static class RegionClaim
    {
        [FunctionName("AddRegion")]
        public static WebJobsAuthenticationEventResponse Handle(
            [WebJobsAuthenticationEventsTrigger] WebJobsTokenIssuanceStartRequest signIn)
        {
            var reply = new WebJobsTokenIssuanceStartResponse();
            reply.Actions.Add(new WebJobsProvideClaimsForToken { Claims = new Dictionary<string, string> { ["region"] = "emea" } });
            return reply;
        }
    }
  good: |
    using Microsoft.Azure.WebJobs;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents.TokenIssuanceStart;

    public static class RegionClaim
    {
        [FunctionName("AddRegion")]
        public static WebJobsAuthenticationEventResponse Handle(
            [WebJobsAuthenticationEventsTrigger] WebJobsTokenIssuanceStartRequest signIn)
        {
            var reply = new WebJobsTokenIssuanceStartResponse();
            reply.Actions.Add(new WebJobsProvideClaimsForToken { Claims = new Dictionary<string, string> { ["region"] = "emea" } });
            return reply;
        }
    }
- skill: microsoft-azure-webjobs-extensions-authentication-events-dotnet
  line: 68
  language: csharp
  kind: api
  mistake: The token issuance request is bound with HttpTrigger.
  trap: true
  bad: |
    using Microsoft.Azure.WebJobs;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents.TokenIssuanceStart;

    public static class PlanClaim
    {
        [FunctionName("AddPlan")]
        public static WebJobsAuthenticationEventResponse Enrich(
            [HttpTrigger("post")] WebJobsTokenIssuanceStartRequest issuance)
        {
            var extra = new Dictionary<string, string> { ["plan"] = "gold" };
            var outcome = new WebJobsTokenIssuanceStartResponse();
            outcome.Actions.Add(new WebJobsProvideClaimsForToken { Claims = extra });
            return outcome;
        }
    }
  good: |
    using Microsoft.Azure.WebJobs;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents.TokenIssuanceStart;

    public static class PlanClaim
    {
        [FunctionName("AddPlan")]
        public static WebJobsAuthenticationEventResponse Enrich(
            [WebJobsAuthenticationEventsTrigger] WebJobsTokenIssuanceStartRequest issuance)
        {
            var extra = new Dictionary<string, string> { ["plan"] = "gold" };
            var outcome = new WebJobsTokenIssuanceStartResponse();
            outcome.Actions.Add(new WebJobsProvideClaimsForToken { Claims = extra });
            return outcome;
        }

        [FunctionName("Health")]
        public static IActionResult Health([HttpTrigger("get")] HttpRequest ping) => new OkResult();
    }
- skill: microsoft-azure-webjobs-extensions-authentication-events-dotnet
  line: 74
  language: csharp
  kind: api
  mistake: The function returns a string instead of WebJobsAuthenticationEventResponse.
  trap: false
  bad: |
    using Microsoft.Azure.WebJobs;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents.TokenIssuanceStart;

    public static class BadgeClaim
    {
        [FunctionName("AddBadge")]
        public static string Run([WebJobsAuthenticationEventsTrigger] WebJobsTokenIssuanceStartRequest login)
        {
            var badge = new Dictionary<string, string> { ["badge"] = "contractor" };
            var answer = new WebJobsTokenIssuanceStartResponse();
            answer.Actions.Add(new WebJobsProvideClaimsForToken { Claims = badge });
            return System.Text.Json.JsonSerializer.Serialize(answer);
        }
    }
  good: |
    using Microsoft.Azure.WebJobs;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents;
    using Microsoft.Azure.WebJobs.Extensions.AuthenticationEvents.TokenIssuanceStart;

    public static class BadgeClaim
    {
        [FunctionName("AddBadge")]
        public static WebJobsAuthenticationEventResponse Run([WebJobsAuthenticationEventsTrigger] WebJobsTokenIssuanceStartRequest login)
        {
            var badge = new Dictionary<string, string> { ["badge"] = "contractor" };
            var answer = new WebJobsTokenIssuanceStartResponse();
            answer.Actions.Add(new WebJobsProvideClaimsForToken { Claims = badge });
            return answer;
        }
    }
- skill: react-flow-node-ts
  line: 32
  language: tsx
  kind: import
  mistake: Imports from the old reactflow package.
  trap: true
  bad: |
    import { memo } from "react";
    import { Handle, Position, type Node, type NodeProps } from "reactflow";

    interface DelayData extends Record<string, unknown> {
      minutes: number;
    }

    export const DelayNode = memo(function DelayNode({ data }: NodeProps<Node<DelayData, "delay">>) {
      return (
        <div className="delay">
          <Handle type="target" position={Position.Left} />
          Wait {data.minutes} min
          <Handle type="source" position={Position.Right} />
        </div>
      );
    });
  good: |
    import { memo } from "react";
    // v12 moved everything from 'reactflow' to the scoped package.
    import { Handle, Position, type Node, type NodeProps } from "@xyflow/react";

    interface DelayData extends Record<string, unknown> {
      minutes: number;
    }

    export const DelayNode = memo(function DelayNode({ data }: NodeProps<Node<DelayData, "delay">>) {
      return (
        <div className="delay">
          <Handle type="target" position={Position.Left} />
          Wait {data.minutes} min
          <Handle type="source" position={Position.Right} />
        </div>
      );
    });
- skill: react-flow-node-ts
  line: 67
  language: tsx
  kind: absence
  mistake: The node data interface does not extend Record<string, unknown>.
  trap: false
  bad: |
    import { Handle, Position, type Node, type NodeProps } from "@xyflow/react";
    import { memo } from "react";

    export interface EmailStepData {
      subject: string;
      recipients: number;
    }

    export type EmailStep = Node<EmailStepData, "email">;

    export const EmailStepNode = memo(function EmailStepNode({ data }: NodeProps<EmailStep>) {
      return (
        <section>
          <Handle type="target" position={Position.Top} />
          {data.subject} ({data.recipients})
        </section>
      );
    });
  good: |
    import { Handle, Position, type Node, type NodeProps } from "@xyflow/react";
    import { memo } from "react";

    export interface EmailStepData extends Record<string, unknown> {
      subject: string;
      recipients: number;
    }

    export type EmailStep = Node<EmailStepData, "email">;

    export const EmailStepNode = memo(function EmailStepNode({ data }: NodeProps<EmailStep>) {
      return (
        <section>
          <Handle type="target" position={Position.Top} />
          {data.subject} ({data.recipients})
        </section>
      );
    });
- skill: react-flow-node-ts
  line: 288
  language: tsx
  kind: api
  mistake: nodeTypes is an inline object, recreated on every render.
  trap: false
  bad: |
    import { Background, ReactFlow, type Edge, type Node } from "@xyflow/react";
    import { PersonCard } from "./PersonCard";
    import { TeamCard } from "./TeamCard";

    export function OrgChart({ people, lines }: { people: Node[]; lines: Edge[] }) {
      return (
        <div style={{ height: 640 }}>
          <ReactFlow nodes={people} edges={lines} nodeTypes={{ person: PersonCard, team: TeamCard }} fitView>
            <Background />
          </ReactFlow>
        </div>
      );
    }
  good: |
    import { Background, ReactFlow, type Edge, type Node } from "@xyflow/react";
    import { PersonCard } from "./PersonCard";
    import { TeamCard } from "./TeamCard";

    const CARDS = { person: PersonCard, team: TeamCard };

    export function OrgChart({ people, lines }: { people: Node[]; lines: Edge[] }) {
      return (
        <div style={{ height: 640 }}>
          <ReactFlow nodes={people} edges={lines} nodeTypes={CARDS} fitView>
            <Background />
          </ReactFlow>
        </div>
      );
    }
