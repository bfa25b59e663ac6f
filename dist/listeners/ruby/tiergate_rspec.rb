# frozen_string_literal: true

# Relies on RSpec::Core::Reporter:
# https://github.com/rspec/rspec-core/blob/v3.13.2/lib/rspec/core/reporter.rb
require_relative 'tiergate_events'

module TiergateListener
  # Receives what RSpec tells its formatters. Adding a formatter would displace the default one.
  class RSpecRecorder
    COMPARISON = /^\s*expected: (.*)\n\s*got: (.*)/.freeze
    STATUSES = { example_passed: 'PASS', example_failed: 'FAIL', example_pending: 'SKIP' }.freeze

    def initialize(recording)
      @recording = recording
      @remaining = 0
    end

    def handle(event, notification)
      if STATUSES.key?(event)
        @remaining -= 1
        # A dry run reports every example as passed, and runs none.
        return if ::RSpec.configuration.dry_run?

        @recording.test { example_event(notification.example, STATUSES[event]) }
      elsif event == :start
        record_filtered
        @remaining = notification.count
      elsif event == :close
        # RSpec closes its report as usual when an example calls `exit`.
        @recording.close(@remaining <= 0 || @failed)
      end
    end

    def error_outside_examples(exception, context)
      @failed = true
      @recording.test do
        file = context[/while loading (.+)\.\z/, 1]
        name = file || context
        { name: name, status: 'ERROR', outsideTest: true, file: file }.merge(failure(exception, file))
      end
    end

    private

    def record_filtered
      groups = ::RSpec.world.example_groups.flat_map(&:descendants)
      groups.flat_map { |group| group.examples - group.filtered_examples }.each do |example|
        suite = example.example_group.parent_groups.reverse.map(&:description)
        @recording.dropped(name: example.description, suite: suite, file: example.metadata[:file_path])
      end
    rescue StandardError
      nil
    end

    def example_event(example, status)
      @failed ||= status == 'FAIL'
      result = example.execution_result
      file, line = example.metadata.values_at(:file_path, :line_number)
      {
        name: example.description,
        suite: example.example_group.parent_groups.reverse.map(&:description),
        status: status,
        durationMs: result.run_time && result.run_time * 1000.0,
        message: result.pending_message,
        file: file,
        declaredLine: line
      }.merge(status == 'FAIL' ? failure(result.exception, file) : {})
    end

    def failure(exception, file)
      first, *later = exception.respond_to?(:all_exceptions) ? exception.all_exceptions : [exception]
      formatter = ::RSpec.configuration.backtrace_formatter
      is_expectation = exception.class.name.to_s.start_with?('RSpec::')
      message = is_expectation ? exception.message : "#{exception.class}: #{exception.message}"
      {
        message: message.scrub.strip,
        stack: TiergateListener.stack_of(first) { |frames| formatter.format_backtrace(frames) },
        laterErrors: later.map(&:message),
        failedLine: file && TiergateListener.line_in(file, first.backtrace)
      }.merge(TiergateListener.compared(first.message, COMPARISON))
    end
  end

  # Prepended to RSpec::Core::Reporter.
  module RSpecHook
    HOOKS = %i[notify notify_non_example_exception].freeze

    def notify(event, notification)
      # Load errors come before the start, and a reporter that never starts has nothing to record.
      recorder = event == :start ? tiergate_recorder : (@tiergate if defined?(@tiergate))
      recorder&.handle(event, notification)
      super
    end

    def notify_non_example_exception(exception, context, *)
      tiergate_recorder&.error_outside_examples(exception, context)
      super
    end

    private

    def tiergate_recorder
      return @tiergate if defined?(@tiergate)

      recording = Recording.start('rspec', ::RSpec::Core::Version::STRING)
      @tiergate = recording && RSpecRecorder.new(recording)
    end
  end

  reporter = ::RSpec::Core::Reporter if defined?(::RSpec::Core::Reporter)
  reporter.prepend(RSpecHook) if reporter && RSpecHook::HOOKS.all? { |name| reporter.method_defined?(name) }
end
