# frozen_string_literal: true

require_relative 'tiergate_events'

module TiergateListener
  # Records the exit code of a runner's process, also if it died before its first test.
  module ExitRecord
    def self.runner
      return 'rspec' if File.basename($PROGRAM_NAME) == 'rspec' || defined?(TiergateListener::RSpecHook)
      return unless defined?(::Minitest) && ::Minitest.class_variable_defined?(:@@installed_at_exit)

      'minitest' if ::Minitest.class_variable_get(:@@installed_at_exit)
    end

    def self.write(results, ending)
      code = ending.is_a?(SystemExit) ? ending.status : (ending ? 1 : 0)
      # Rails sets minitest up in processes that run no test, so no run is not an empty one.
      tests = TiergateListener.test_count ? %(,"tests":#{TiergateListener.test_count}) : ''
      path = File.join(results, "#{runner}.#{Process.pid}-#{Random.new_seed.to_s(36)}.process")
      File.write(path, %({"exitCode":#{code}#{tests}}\n))
    rescue StandardError
      nil
    end
  end

  results = results_folder
  pid = Process.pid
  # The first handler to be registered is the last to run.
  at_exit { ExitRecord.write(results, $!) if results && Process.pid == pid && ExitRecord.runner }
end
