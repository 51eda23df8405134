import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { hasCode } from '@/api/problem';
import { queryClient } from '@/api/queries';

/** Whichever read is refused for want of a second factor leads to its enrolment. */
export function useEnrolmentRedirect() {
  const navigate = useNavigate();
  useEffect(() => {
    const watch = (event: { type: string; action?: { type: string; error?: unknown } }) => {
      if (event.action?.type === 'error' && hasCode(event.action.error, 'TOTP_ENROLMENT_REQUIRED'))
        void navigate('/admin/second-factor?required', { replace: true });
    };
    return queryClient.getQueryCache().subscribe(watch);
  }, [navigate]);
}
